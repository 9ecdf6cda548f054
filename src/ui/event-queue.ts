import type { ReactiveController } from 'lit';
import type { ErrorCode } from './event-types.js';
import type { ReactiveHost } from './reactive-host.js';

/** Sends an element's events in order, each once, even when a listener causes more. */
export class EventQueue implements ReactiveController {
  readonly #host: ReactiveHost;
  readonly #describe: () => object;
  readonly #waiting: CustomEvent[] = [];
  readonly #errors: object[] = [];
  #isSending = false;

  /** `describe` gives the fields that every event has. */
  constructor(host: ReactiveHost, describe: () => object) {
    this.#host = host;
    this.#describe = describe;
    host.addController(this);
  }

  add(type: string, fields?: object): void {
    this.#waiting.push(this.#create(type, fields));
  }

  /** Errors wait until the element is in a fully parsed page, so that a script below the tag hears them. */
  addError(code: ErrorCode, message: string): void {
    console.warn(`<${this.#host.localName}> ${message}`);
    this.#errors.push({ code, message });
    this.#host.requestUpdate();
  }

  /** Sends a cancelable event at once, and returns whether every listener let it pass. */
  ask(type: string): boolean {
    return this.#host.dispatchEvent(this.#create(type, {}, true));
  }

  send(): void {
    // Listeners may look at `:state()`, or focus something in a slot that has just been revealed.
    if (this.#waiting.some(({ type }) => type === 'status-change')) this.#host.updateNow();
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#waiting.length) this.#host.dispatchEvent(this.#waiting.shift()!);
    this.#isSending = false;
  }

  hostConnected(): void {
    document.addEventListener('DOMContentLoaded', this.hostUpdated);
  }

  hostDisconnected(): void {
    document.removeEventListener('DOMContentLoaded', this.hostUpdated);
  }

  readonly hostUpdated = (): void => {
    if (this.#host.isConnected && document.readyState !== 'loading') {
      for (const error of this.#errors.splice(0)) this.add('game-error', error);
    }
    // Not from inside the update, which may be running on behalf of `focus()`.
    if (this.#waiting.length) queueMicrotask(() => this.send());
  };

  #create(type: string, fields?: object, cancelable = false): CustomEvent {
    const detail = { ...this.#describe(), ...fields };
    return new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable });
  }
}
