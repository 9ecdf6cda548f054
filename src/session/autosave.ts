import { freshSeed } from '../core/fresh-seed.js';
import { LONGEST_REPLAY } from '../core/replay/format.js';
import type { SavedGame } from '../storage/sections.js';
import type { Section, Store } from '../storage/store.js';
import type { Report } from './happenings.js';

/** Moves are written in batches, so that none of them waits for the disk. */
const BATCH_MS = 2000;

/** Tells one player's action from the next. A release before stamps leaves only its replay to go by. */
const stampOf = (saved: SavedGame | undefined): string => saved?.stamp ?? saved?.replay ?? '';

/** Keeps the player's game in a store that other tabs write too. The tab in which the player acted last wins. */
export class Autosave {
  readonly #store: Store;
  readonly #section: Section<SavedGame>;
  readonly #snapshot: () => SavedGame;
  readonly #report: Report;
  /** The stamp that was in the store when this tab last looked. */
  #stamp = '';
  /** This tab's game as it is in the store, if it is there. */
  #saved?: SavedGame;
  #hasUnsavedAction = false;
  #timer?: number;

  constructor(store: Store, section: Section<SavedGame>, snapshot: () => SavedGame, report: Report) {
    this.#store = store;
    this.#section = section;
    this.#snapshot = snapshot;
    this.#report = report;
  }

  /** Whether another tab has got further than this one. */
  get isBehind(): boolean {
    const stored = this.#store.read(this.#section);
    if (stampOf(stored) !== this.#stamp) return true;
    return !this.#hasUnsavedAction && Boolean(this.#saved) && stored?.replay !== this.#saved!.replay;
  }

  /** Gives what `open` makes of the saved game, which is nothing if it declines. If it throws, the data is damaged. */
  load<Opened>(open: (saved: SavedGame) => Opened | undefined): Opened | undefined {
    this.cancel();
    this.#stamp = '';
    return this.#store.read(this.#section, (saved) => {
      const opened = open(saved);
      this.#stamp = stampOf(saved);
      if (opened) this.#saved = saved;
      return opened;
    });
  }

  /** Writes a game that nobody has touched, but only where it takes no other's place. */
  offer(): void {
    if (this.#store.name && !this.#store.read(this.#section)) this.#write((this.#stamp = ''));
  }

  /** Notes that the player acted, which makes this tab's game the newest. */
  changed(): void {
    if (!this.#store.name || this.#timer) return;
    this.#hasUnsavedAction = true;
    this.#stamp = stampOf(this.#store.read(this.#section));
    this.#timer = setTimeout(() => this.flush(), BATCH_MS);
  }

  /** Writes the player's actions, unless they have acted in another tab since. */
  flush(): void {
    this.#stopTimer();
    if (this.#hasUnsavedAction && !this.isBehind) this.#write(freshSeed());
  }

  /** Also writes what changed without an action: the time on the clock, or a pause. */
  flushAll(): void {
    this.flush();
    if (this.#saved && !this.#hasUnsavedAction && !this.isBehind) this.#write(this.#stamp);
  }

  /** Writes nothing more until the player acts. */
  cancel(): void {
    this.#stopTimer();
    this.#hasUnsavedAction = false;
    this.#saved = undefined;
  }

  #write(stamp: string): void {
    const saved = { ...this.#snapshot(), stamp };
    if (saved.replay.length > LONGEST_REPLAY) {
      const message = 'this game is too long to be resumed';
      if (this.#saved?.replay) this.#report({ code: 'storage', message, notice: 'tooLong' });
      saved.replay = '';
    }
    if (!this.#store.write(this.#section, saved)) return;
    this.#hasUnsavedAction = false;
    this.#saved = saved;
    this.#stamp = stamp;
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
