import type { LitElement, ReactiveController } from 'lit';

/** Tells whether the element is in a page that is shown, also at the last moment before the page goes. */
export class PresenceController implements ReactiveController {
  readonly #setInView: (isInView: boolean) => void;

  constructor(host: LitElement, setInView: (isInView: boolean) => void) {
    this.#setInView = setInView;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('visibilitychange', this);
    addEventListener('pagehide', this);
    this.handleEvent();
  }

  hostDisconnected(): void {
    removeEventListener('visibilitychange', this);
    removeEventListener('pagehide', this);
    this.#setInView(false);
  }

  handleEvent(): void {
    this.#setInView(!document.hidden);
  }
}
