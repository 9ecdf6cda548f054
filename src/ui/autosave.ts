import { restore, type Game, type GameKind } from '../core/game.js';
import { refuse } from '../core/refuse.js';
import { LONGEST_REPLAY, ReplayReader } from '../core/replay.js';
import type { Store } from './store.js';

/** Moves are written in batches, so that none of them waits for the disk. */
const BATCH_MS = 2000;

export interface SavedGame {
  /** The host's options when the game was dealt. */
  setup: string;
  status: string;
  replay: string;
}

/** Keeps the player's game in a store. */
export class Autosave {
  readonly #store: Store;
  readonly #snapshot: () => SavedGame;
  readonly #onTooLong: () => void;
  /** Off until the player acts, so that a tab that is only looked at overwrites nothing. */
  #isOn = false;
  #timer?: number;
  #written = '';

  constructor(store: Store, snapshot: () => SavedGame, onTooLong: () => void) {
    this.#store = store;
    this.#snapshot = snapshot;
    this.#onTooLong = onTooLong;
  }

  /** The saved game and its status, if it was dealt under this setup. */
  load<G extends Game>(kind: GameKind<G>, setup: string): [G, string] | undefined {
    this.#isOn = false;
    return this.#store.read('game', (saved: SavedGame) => {
      if (typeof saved.setup !== 'string') refuse('damaged');
      if (saved.setup !== setup || saved.replay === '') return undefined;
      this.#written = saved.replay;
      return [restore(new ReplayReader(saved.replay), kind), saved.status];
    });
  }

  /** Writes a game that nobody has touched, but only where it takes no other's place. */
  offer(): void {
    if (!this.#store.read('game', Object)) this.save();
  }

  save(): void {
    this.changed();
    this.flush(true);
  }

  changed(): void {
    this.#isOn = !!this.#store.name;
    if (this.#isOn) this.#timer ??= setTimeout(() => this.flush(), BATCH_MS);
  }

  flush(evenIfSame = false): void {
    this.cancel();
    if (!this.#isOn) return;
    const saved = this.#snapshot();
    if (saved.replay.length > LONGEST_REPLAY) {
      if (this.#written) this.#onTooLong();
      saved.replay = '';
    }
    if (evenIfSame || saved.replay !== this.#written) this.#store.write('game', saved);
    this.#written = saved.replay;
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
