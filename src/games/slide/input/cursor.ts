import type { ReactiveControllerHost } from 'lit';

/** The cell that a screen reader is on. The player can take it round the board without moving anything. */
export class Cursor {
  readonly #host: ReactiveControllerHost;
  #cell = 0;
  #isExploring = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get cell(): number {
    return this.#cell;
  }

  /** The cell that is marked on screen, if the player is exploring. */
  get explored(): number | undefined {
    return this.#isExploring ? this.#cell : undefined;
  }

  explore(cell: number): void {
    this.#cell = cell;
    this.#isExploring = true;
    this.#host.requestUpdate();
  }

  /** Ends exploring, and stays where it is unless told. */
  rest(cell = this.#cell): void {
    this.#cell = cell;
    this.#isExploring = false;
  }
}
