import { seededRandom, type Random } from '../../../core/random.js';
import type { Kind } from './pieces.js';
import type { Rules } from './rules.js';

/** A piece to be played, with its block pattern as the digit that the well will show. */
export interface Dealt {
  kind: Kind;
  look: string;
}

/** The coming pieces: those that were given, then the seed's. */
export class Queue {
  readonly #rules: Rules;
  readonly #kinds: Random;
  // Looks have a stream of their own, so that a new pattern never changes a seed's pieces.
  readonly #looks: Random;
  readonly #coming: Dealt[] = [];

  constructor(rules: Rules, seed: string, given: string) {
    this.#rules = rules;
    this.#kinds = seededRandom(seed);
    this.#looks = seededRandom(`${seed} looks`);
    this.#add([...given] as Kind[]);
  }

  get previews(): Dealt[] {
    return this.#coming.slice(0, this.#rules.previews);
  }

  take(): Dealt {
    while (this.#coming.length <= this.#rules.previews) this.#add(this.#rules.deal(this.#kinds));
    return this.#coming.shift()!;
  }

  #add(kinds: Kind[]): void {
    for (const kind of kinds) this.#coming.push({ kind, look: String(this.#rules.look(kind, this.#looks)) });
  }
}
