import type { LitElement } from 'lit';

/** Puts the element on the whole screen, where the browser allows it. */
export class FullscreenController {
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    host.addEventListener('fullscreenchange', () => host.requestUpdate());
  }

  get isAllowed(): boolean {
    return this.#host.ownerDocument.fullscreenEnabled;
  }

  get isOn(): boolean {
    return this.#host.matches(':fullscreen');
  }

  readonly toggle = (): Promise<void> =>
    this.isOn ? this.#host.ownerDocument.exitFullscreen() : this.#host.requestFullscreen();
}
