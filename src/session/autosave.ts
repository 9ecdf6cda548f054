import type { Game, GameKind } from '../core/game.js';
import { LONGEST_REPLAY } from '../core/replay/format.js';
import { ReplayReader } from '../core/replay/reader.js';
import { restore } from '../core/restore.js';
import { GAME, type SavedGame } from '../storage/sections.js';
import type { Store } from '../storage/store.js';
import type { Report } from './happenings.js';

/** Moves are written in batches, so that none of them waits for the disk. */
const BATCH_MS = 2000;

/** Keeps the player's game in a store. */
export class Autosave {
  readonly #store: Store;
  readonly #snapshot: () => SavedGame;
  readonly #report: Report;
  /** Off until the player acts, so that a tab that is only looked at overwrites nothing. */
  #isOn = false;
  #timer?: number;
  #written = '';

  constructor(store: Store, snapshot: () => SavedGame, report: Report) {
    this.#store = store;
    this.#snapshot = snapshot;
    this.#report = report;
  }

  /** The saved game and its status, if `accepts` the setup that it was dealt under. */
  load<G extends Game>(
    kind: GameKind<G>,
    accepts: (setup: string) => boolean,
  ): { game: G; status: string } | undefined {
    this.#isOn = false;
    return this.#store.read(GAME, ({ setup, status, replay }) => {
      if (!replay || !accepts(setup)) return undefined;
      this.#written = replay;
      return { game: restore(new ReplayReader(replay), kind), status };
    });
  }

  /** Writes a game that nobody has touched, but only where it takes no other's place. */
  offer(): void {
    if (!this.#store.read(GAME)) this.save();
  }

  save(): void {
    this.changed();
    this.flush(true);
  }

  changed(): void {
    this.#isOn = Boolean(this.#store.name);
    if (this.#isOn) this.#timer ??= setTimeout(() => this.flush(), BATCH_MS);
  }

  flush(evenIfSame = false): void {
    this.cancel();
    if (!this.#isOn) return;
    const saved = this.#snapshot();
    if (saved.replay.length > LONGEST_REPLAY) {
      const message = 'this game is too long to be resumed';
      if (this.#written) this.#report({ code: 'storage', message, notice: 'tooLong' });
      saved.replay = '';
    }
    if (evenIfSame || saved.replay !== this.#written) this.#store.write(GAME, saved);
    this.#written = saved.replay;
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
