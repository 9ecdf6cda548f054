import type { Game, GameKind } from '../core/game.js';
import { LONGEST_REPLAY } from '../core/replay/format.js';
import { goesOnFrom, isFinished, shownOf, type SavedGame } from '../storage/games.js';
import { timeAfter } from './daily.js';
import type { Report } from './happenings.js';

/** Moves are written in batches, so that none of them waits for the disk. */
const BATCH_MS = 2000;
/** For this long after an action, the player has the game in hand. */
const IN_HAND_MS = 10_000;

export type Copy = Omit<SavedGame, 'savedAt'>;
export type Snapshot = Omit<Copy, 'playedAt'>;

/** Where the game in play is kept. */
export interface Slot {
  /** Whether it is kept at all. */
  isOpen(): boolean;
  read(): SavedGame | undefined;
  write(saved: Copy): void;
  snapshot(): Snapshot;
}

const isSameCopy = (one: SavedGame | undefined, other: Copy | undefined): boolean =>
  one !== undefined &&
  one.replay === other?.replay &&
  one.status === other.status &&
  one.runningAt === other.runningAt &&
  (one.playedAt === other.playedAt || isFinished(one));

/** Decides when this window writes the game in play, and when it gives way to a copy from elsewhere. */
export class Autosave {
  readonly #slot: Slot;
  readonly #kind: GameKind<Game>;
  readonly #report: Report;
  /** The copy that this window last took up or wrote. */
  #known?: Copy;
  #isOwner = false;
  /** The `playedAt` of an action that is still to be written. */
  #unsaved?: number;
  /** The player's last action, and whether it has been written over another copy already. */
  #action?: { time: number; hasPrevailed?: boolean };
  #timer?: number;

  constructor(slot: Slot, kind: GameKind<Game>, report: Report) {
    this.#slot = slot;
    this.#kind = kind;
    this.#report = report;
  }

  /** Whether the player opened or played the game in this window. No other writes its clock. */
  get isOwner(): boolean {
    return this.#isOwner;
  }

  /** The milliseconds for which the player still has the game in hand. */
  get inHandFor(): number {
    return this.#action ? Math.max(0, this.#action.time + IN_HAND_MS - performance.now()) : 0;
  }

  /** Starts over with a game that was dealt, or taken up from the copy that is stored. */
  open(isOwner: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = this.#unsaved = this.#action = undefined;
    this.#known = this.#stored;
    this.#isOwner = isOwner;
  }

  /** Writes a game in which nobody has acted, but only where it takes no other's place. */
  offer(playedAt = 0): void {
    if (this.#slot.isOpen() && !this.#stored?.playedAt) this.#put({ ...this.#slot.snapshot(), playedAt });
  }

  /** Notes that the player acted, which makes this window's copy the latest. */
  noteAction(): void {
    if (!this.#slot.isOpen()) return;
    this.#isOwner = true;
    this.#action = { time: performance.now() };
    this.#unsaved = Math.max(Date.now(), this.#unsaved ?? timeAfter(this.#slot.read()?.playedAt));
    this.#timer ??= setTimeout(() => this.write('actions'), BATCH_MS);
  }

  /** The player's attention has gone elsewhere. */
  letGo(): void {
    this.write('all');
    this.#action = undefined;
  }

  /** Under a time limit, other windows must know at once when this one starts or stops the clock. */
  noteClock(isRunning: boolean): void {
    if (isRunning !== (this.#known?.runningAt !== undefined)) this.write('all');
  }

  /** `all` also writes what changed without an action: the clock, or a pause. `last` says that the clock stops here. */
  write(what: 'actions' | 'all' | 'last'): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const stored = what !== 'actions' && this.#isOwner ? this.#stored : undefined;
    const playedAt = this.#unsaved ?? (isSameCopy(stored, this.#known) ? stored!.playedAt : undefined);
    if (playedAt === undefined) return;
    const saved = { ...this.#slot.snapshot(), playedAt, ...(what === 'last' && { runningAt: undefined }) };
    if (this.#unsaved || !isSameCopy(stored, saved)) this.#put(saved);
  }

  /**
   * Whether to take up the stored copy, which another window or an import has changed. A game in hand gives way only
   * to its own continuation, or to the day's result. Another window's copy is always later, unless this game `isMoving`.
   */
  givesWay(isMoving: boolean): boolean {
    const stored = this.#stored;
    if (!stored?.replay || isSameCopy(stored, this.#known)) return false;
    const own = this.#slot.snapshot() as SavedGame;
    const isInHand = this.inHandFor && (stored.isImported || isMoving);
    const stays = isInHand && !goesOnFrom(stored, own, this.#kind) && !(own.outcome && stored.outcome);
    // Once for each action, or two devices would answer each other for ever.
    if (stays && !this.#action!.hasPrevailed) {
      this.#action!.hasPrevailed = true;
      this.#unsaved = timeAfter(this.#slot.read()!.playedAt);
    }
    this.write('actions');
    return !stays && !isSameCopy(this.#stored, this.#known);
  }

  get #stored(): SavedGame | undefined {
    const saved = this.#slot.isOpen() ? this.#slot.read() : undefined;
    return saved && shownOf(saved);
  }

  #put(saved: Copy): void {
    if (saved.replay.length > LONGEST_REPLAY) {
      const message = 'this game is too long to be resumed';
      if (this.#known?.replay) this.#report({ code: 'storage', message, notice: 'tooLong' });
      saved.replay = '';
    }
    this.#unsaved = undefined;
    this.#known = saved;
    this.#slot.write(saved);
  }
}
