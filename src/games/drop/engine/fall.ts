import { moved, type Piece } from './pieces.js';
import type { Rules } from './rules.js';
import { depthBelow, fits, type Well } from './well.js';

const MOST_RESETS = 15;

/** One piece's way from its first place to its lock: moves, turns, gravity and the wait at rest. */
export class Fall {
  piece!: Piece;
  /** If the last movement was a turn: the index of the kick that it used. */
  kick?: number;
  readonly #well: Well;
  readonly #rules: Rules;
  readonly #interval: number;
  #microsecondsFallen = 0;
  #millisecondsRested = 0;
  #resets = 0;
  #lowestRow = -Infinity;
  #isAtRest = false;

  /** `interval` is in microseconds a row: 0 is instant, and Infinity is no gravity. */
  constructor(piece: Piece, well: Well, rules: Rules, interval: number) {
    this.#well = well;
    this.#rules = rules;
    this.#interval = interval;
    this.#place(piece);
  }

  /** Milliseconds until the piece next falls or locks. */
  get wait(): number {
    return this.#isAtRest && this.#interval < Infinity
      ? this.#rules.lockDelay - this.#millisecondsRested
      : Math.ceil((this.#interval - this.#microsecondsFallen) / 1000);
  }

  /** Lets at most `wait` milliseconds pass, and returns whether the piece now locks. */
  pass(ms: number): boolean {
    if (this.#interval === Infinity) return false;
    if (this.#isAtRest) return (this.#millisecondsRested += ms) >= this.#rules.lockDelay;
    this.#microsecondsFallen += ms * 1000;
    while (this.#microsecondsFallen >= this.#interval) {
      this.#microsecondsFallen -= this.#interval;
      if (!this.move(0, 1) && !this.#isAtRest) return true;
    }
    return false;
  }

  move(dx: number, dy: number): boolean {
    const { piece } = this;
    return fits(this.#well, piece, dx, dy) && this.#place(moved(piece, dx, dy));
  }

  /** Makes 1, 2 or 3 quarter turns clockwise as one movement. */
  turn(turns: number): boolean {
    const { piece } = this;
    const { kind, x, y } = piece;
    const rotation = (piece.rotation + turns) % 4;
    const target = { kind, rotation, shape: this.#rules.shapes[kind][rotation], x, y };
    return this.#rules
      .kicks(piece, turns)
      .some(([dx, dy], kick) => fits(this.#well, target, dx, dy) && this.#place(moved(target, dx, dy), kick));
  }

  /** Goes down by `most` rows, or as far as there is room. Returns how many of them earn points. */
  sink(most = Infinity): number {
    const depth = Math.min(most, depthBelow(this.#well, this.piece));
    const lowestBefore = this.#lowestRow;
    if (depth) this.move(0, depth);
    return this.#rules.countsProgress ? this.#lowestRow - lowestBefore : depth;
  }

  #place(piece: Piece, kick?: number): true {
    if (this.#isAtRest && this.#resets++ < MOST_RESETS) this.#millisecondsRested = 0;
    const row = piece.y + piece.shape[3][1];
    if (row > this.#lowestRow) {
      this.#lowestRow = row;
      this.#resets = 0;
      if (this.#rules.countsProgress) this.#millisecondsRested = 0;
    }
    this.piece = piece;
    this.kick = kick;
    // Without a lock delay there is no rest: gravity keeps its beat, and locks when it is blocked.
    this.#isAtRest = this.#rules.lockDelay > 0 && !fits(this.#well, piece, 0, 1);
    if (this.#interval === 0) this.sink();
    return true;
  }
}
