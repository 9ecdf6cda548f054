import type { Status } from '../../../session/happenings.js';

/** A press this soon after another, and this many pixels near it, is its echo. */
const ECHO_MS = 500;
const ECHO_REACH = 32;

/**
 * What lies under the pointer changes as a game starts or ends. This keeps the second half of a double click on Start
 * from the piece, and the taps that were meant for the last piece from the result's buttons.
 */
export class EchoGuard {
  readonly capture = true;
  readonly #status: () => Status;
  #latest?: { x: number; y: number; time: number; wasForPiece: boolean };
  #isEcho = false;

  constructor(status: () => Status) {
    this.#status = status;
  }

  /** Whether the latest press is an echo. */
  get isEcho(): boolean {
    return this.#isEcho;
  }

  /** Listens for `pointerdown` and `click` around the well and its panels. */
  handleEvent(event: PointerEvent): void {
    if (event.type === 'pointerdown') this.#judge(event);
    // In play an echo may yet become a swipe, so the well hears it. A click that a key made has no `detail`.
    if (this.#isEcho && (event.type === 'pointerdown' ? this.#status() !== 'playing' : event.detail)) {
      event.stopPropagation();
      if (event.type === 'click') event.preventDefault();
    }
  }

  #judge({ clientX: x, clientY: y, timeStamp: time }: PointerEvent): void {
    const status = this.#status();
    const isPlaying = status === 'playing';
    const latest = this.#latest;
    this.#isEcho =
      latest !== undefined &&
      (latest.wasForPiece ? status === 'won' || status === 'over' : isPlaying) &&
      time - latest.time < ECHO_MS &&
      Math.hypot(x - latest.x, y - latest.y) < ECHO_REACH;
    this.#latest = { x, y, time, wasForPiece: isPlaying || this.#isEcho };
  }
}
