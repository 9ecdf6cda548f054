import { Emitter, type Listenable } from '../../../core/emitter.js';

/** The seconds before play. */
export class Countdown {
  readonly #changed = new Emitter<void>();
  #left = 0;
  #timer?: number;

  get changed(): Listenable<void> {
    return this.#changed;
  }

  /** 0 unless it is running. */
  get left(): number {
    return this.#left;
  }

  /** With no seconds, `go` is called at once. */
  run(seconds: number, go: () => void): void {
    this.#set(seconds);
    if (seconds) this.#timer = setTimeout(() => this.run(seconds - 1, go), 1000);
    else go();
  }

  cancel(): void {
    this.#set(0);
  }

  #set(left: number): void {
    clearTimeout(this.#timer);
    if (left === this.#left) return;
    this.#left = left;
    this.#changed.emit();
  }
}
