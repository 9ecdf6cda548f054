import type { LitElement, ReactiveController } from 'lit';
import { EventQueue, type HostEvent, type SessionOutput } from '../session/event-queue.js';
import type { Problem } from '../session/happenings.js';

/** Tells the host page what happens in a session. */
export class EventsController implements ReactiveController {
  readonly #host: LitElement;
  readonly #queue: EventQueue;
  readonly #draw: () => void;
  readonly #errors: object[] = [];

  constructor(host: LitElement, session: SessionOutput, draw: () => void) {
    this.#host = host;
    this.#queue = new EventQueue(session);
    this.#draw = draw;
    session.settled.listen(() => this.#send());
    host.addController(this);
  }

  /** Errors wait until the element is in a fully parsed page, so that a script below the tag hears them. */
  addError({ code, message }: Problem): void {
    console.warn(`<${this.#host.localName}> ${message}`);
    this.#errors.push({ code, message });
    this.#host.requestUpdate();
  }

  /** Sends an event that is no session's, after those that are waiting. */
  tell(type: string, fields?: object): void {
    this.#queue.add(type, fields);
    this.#send();
  }

  /** Sends a cancelable event at once, and returns whether every listener let it pass. */
  ask(type: string, fields?: object): boolean {
    return this.#dispatch(this.#queue.describe(type, fields), true);
  }

  hostConnected(): void {
    document.addEventListener('DOMContentLoaded', this.hostUpdated);
  }

  hostDisconnected(): void {
    document.removeEventListener('DOMContentLoaded', this.hostUpdated);
  }

  readonly hostUpdated = (): void => {
    if (this.#host.isConnected && document.readyState !== 'loading') {
      for (const error of this.#errors.splice(0)) this.#queue.add('game-error', error);
    }
    // Not from inside the update, which may be running on behalf of `focus()`.
    if (this.#queue.waiting.length) queueMicrotask(() => this.#send());
  };

  #send(): void {
    // Listeners may look at `:state()`, or focus something in a slot that has just been revealed.
    if (this.#queue.waiting.some(({ type }) => type === 'status-change')) this.#draw();
    this.#queue.drain((event) => this.#dispatch(event));
  }

  #dispatch({ type, detail }: HostEvent, cancelable = false): boolean {
    return this.#host.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }),
    );
  }
}
