import type { LitElement, ReactiveController } from 'lit';

/** Gives the page's styles the status, as `:state(won)`. */
export class StatesController implements ReactiveController {
  readonly #internals: ElementInternals;
  readonly #status: () => string;

  constructor(host: LitElement, status: () => string) {
    this.#internals = host.attachInternals();
    this.#status = status;
    host.addController(this);
  }

  hostUpdated(): void {
    const { states } = this.#internals;
    const status = this.#status();
    try {
      if (states.has(status)) return;
      states.clear();
      states.add(status);
    } catch {
      // Browsers from before `:state()` have no such states, or refuse these names.
    }
  }
}
