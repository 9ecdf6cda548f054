import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Follows whether the screen is played by touch, and tells when it is turned. */
export class PhoneController implements ReactiveController {
  readonly #coarse = matchMedia('(pointer: coarse)');
  readonly #update: () => void;
  readonly #onTurn: () => void;

  constructor(host: ReactiveControllerHost, onTurn: () => void) {
    this.#update = () => host.requestUpdate();
    this.#onTurn = onTurn;
    host.addController(this);
  }

  get isTouched(): boolean {
    return this.#coarse.matches;
  }

  hostConnected(): void {
    this.#coarse.addEventListener('change', this.#update);
    // WebKit on Linux has no `orientation`.
    screen.orientation?.addEventListener('change', this.#onTurn);
  }

  hostDisconnected(): void {
    this.#coarse.removeEventListener('change', this.#update);
    screen.orientation?.removeEventListener('change', this.#onTurn);
  }
}
