import { Emitter } from '../../../core/emitter.js';
import { lastOf } from '../../../session/happenings.js';
import type { Load } from '../../../session/lazy.js';
import type { SlideSession } from './definition.js';

/** The fewest moves found for a deal, and whether none can be fewer. */
export interface Par {
  count: number;
  isProven: boolean;
}

/** Finds the par of the player's deal. It gives no move away, so it is not help, and play goes on meanwhile. */
export class ParFinder {
  /** Tells of progress, and at last of the par. */
  readonly happenings = new Emitter<Par | undefined>();
  /** From 0 to 1 while the search runs. */
  progress?: number;
  readonly #session: SlideSession;
  readonly #load: Load;
  /** The search for this deal, which stays after it has ended. */
  #search?: AbortController;
  #found?: Par;

  constructor(session: SlideSession, load: Load) {
    this.#session = session;
    this.#load = load;
    session.happenings.listen((happenings) => {
      if (!lastOf(happenings, 'dealt')) return;
      this.cancel();
      this.#found = undefined;
    });
  }

  get par(): Par | undefined {
    const { options, labels = [], status, moves } = this.#session.game;
    // Equal labels may allow a win that is shorter than the scramble.
    if (options.scramble && new Set(labels).size === labels.length)
      return { count: options.scramble, isProven: true };
    return (
      this.#found && {
        ...this.#found,
        count: Math.min(this.#found.count, status === 'won' ? moves : Infinity),
      }
    );
  }

  /** Searches unless that has been tried for this deal. */
  findOnce(): void {
    if (!this.#search && !this.par) void this.find();
  }

  async find(): Promise<void> {
    if (this.progress !== undefined) return;
    const { signal } = (this.#search = new AbortController());
    const { dealt, labels } = this.#session.game;
    const onProgress = (fraction: number): void => {
      this.progress = fraction;
      this.happenings.emit(undefined);
    };
    onProgress(0);
    try {
      const solver = await this.#load(import('../solver/solve.js'));
      signal.throwIfAborted();
      const solution = await solver?.solveBoard(dealt, labels, { signal, onProgress });
      signal.throwIfAborted();
      this.#found = solution && { count: solution.path.length, isProven: solution.optimal };
      this.progress = undefined;
      this.happenings.emit(this.par);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  cancel(): void {
    this.#search?.abort();
    this.#search = this.progress = undefined;
  }
}
