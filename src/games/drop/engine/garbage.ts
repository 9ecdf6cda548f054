import { seededRandom, type Random } from '../../../core/random.js';
import { raise, type Well } from './well.js';

export const MOST_RECEIVED = 40;
export const MOST_RISING = 8;

/** One side's garbage: the rows that are queued for it, those of its digging race, and those in its well. */
export class Garbage {
  /** Rows queued. */
  incoming = 0;
  /** Rows ever queued. */
  received = 0;
  /** Rows sent, after cancelling. */
  sent = 0;
  /** Rows cleared. */
  dug = 0;
  /** Rows of the digging race cleared. */
  dugOfRace = 0;
  /** Whether a row could not rise, because a block was at the very top. */
  hasOverflowed = false;
  readonly #columns: number;
  readonly #rows: number;
  readonly #holes: Random;
  readonly #raceHoles: Random;
  /** All that was ever received. Those before `#oldest` are used up. */
  readonly #batches: { rows: number; hole: number }[] = [];
  #oldest = 0;
  /** Garbage is always the bottom of the stack. This tells where each of those rows came from, top first. */
  readonly #inWell: ('race' | 'received')[] = [];
  readonly #raceRows: number;
  #raceRowsDealt = 0;
  #raceHole: number;

  /** `raceRows` is the length of the digging race, or 0. */
  constructor(seed: string, columns: number, rows: number, raceRows: number) {
    this.#columns = columns;
    this.#rows = rows;
    this.#raceRows = raceRows;
    this.#holes = seededRandom(`${seed} holes`);
    this.#raceHoles = seededRandom(`${seed} digging`);
    this.#raceHole = this.#raceHoles(columns);
  }

  queue(rows: number): void {
    this.#batches.push({ rows, hole: this.#holes(this.#columns) });
    this.incoming += rows;
    this.received += rows;
  }

  /** Cancels queued rows with an attack, and returns the rest, which is sent. */
  answer(attack: number): number {
    const rest = attack - this.#dequeue(attack).length;
    this.sent += rest;
    return rest;
  }

  /** Takes note of the rows that a piece cleared, top first. */
  dig(clearedRows: number[]): void {
    for (const y of clearedRows) {
      const index = this.#inWell.length - (this.#rows - y);
      if (index < 0) continue;
      this.dug++;
      if (this.#inWell.splice(index, 1)[0] === 'race') this.dugOfRace++;
    }
  }

  /** Lets the rows that are due rise. Returns the new well and their number. */
  rise(well: Well): [Well, number] {
    const before = this.#inWell.length;
    for (const hole of this.#dequeue(MOST_RISING)) well = this.#raise(well, hole, 'received');
    const due = Math.min(this.#raceRows, this.dugOfRace + (this.#rows >> 1));
    for (; this.#raceRowsDealt < due; this.#raceRowsDealt++) {
      this.#raceHole = (this.#raceHole + 1 + this.#raceHoles(this.#columns - 1)) % this.#columns;
      well = this.#raise(well, this.#raceHole, 'race');
    }
    return [well, this.#inWell.length - before];
  }

  /** Takes up to `most` rows off the queue, and returns their holes. */
  #dequeue(most: number): number[] {
    const holes = [];
    for (; this.incoming && holes.length < most; this.incoming--) {
      const batch = this.#batches[this.#oldest];
      holes.push(batch.hole);
      if (--batch.rows === 0) this.#oldest++;
    }
    return holes;
  }

  #raise(well: Well, hole: number, origin: 'race' | 'received'): Well {
    const raised = raise(well, hole);
    if (raised) this.#inWell.push(origin);
    else this.hasOverflowed = true;
    return raised ?? well;
  }
}
