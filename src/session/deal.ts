import type { Game } from '../core/game.js';
import type { Values } from '../core/option-table.js';
import { plain } from '../core/plain.js';
import { clamp } from '../core/range.js';
import { replayed, type GameKey, type SavedGame } from '../storage/games.js';
import { wantedDay } from './calendar.js';
import { dailySeed } from './daily.js';
import type { CommonTable, Definition, GameTable, Place } from './definition.js';
import type { RecordBook, Stage } from './record-book.js';
import type { Standby } from './runner.js';

/** Which of a request's games is meant. */
export type Position = Place & Stage;

/** A game that is ready to be put on the clock. */
export interface Deal<G> {
  game: G;
  place: Position;
  key: GameKey;
  /** Where it counts. */
  recordBook: RecordBook;
  attempt: number;
  standby: Standby;
  notes: Record<string, unknown>;
  /** Whether its day was past when it was begun. */
  isArchive: boolean;
  /** Whether it does not count. Only a saved game says. */
  isPractice?: boolean;
}

/** What the host asks for. */
export interface DealRequest<G extends Game, Table extends GameTable> {
  definition: Definition<G, Table>;
  values: Readonly<Values<Table> & Values<CommonTable>>;
  setup: string;
  /** The name of the store, or none. */
  storeName: string;
  /** The levels of a gallery, and the one to start at. */
  levelNames: string[] | undefined;
  startLevel: number;
}

export const keyAt = <G extends Game, Table extends GameTable>(
  { definition, values, setup, levelNames }: DealRequest<G, Table>,
  place: Place,
): GameKey => ({
  setup,
  levelName: levelNames?.[place.level],
  date: place.date,
  variant: JSON.stringify(definition.optionsAt?.(values, place)),
});

export const standbyAtStart = <G extends Game, Table extends GameTable>(
  { movesByItself, waitsForStart }: Definition<G, Table>,
  game: G,
): Standby => (movesByItself || waitsForStart?.(game) ? 'ready' : undefined);

/** What a deal has besides its place. */
export type Dealt<G> = Omit<Deal<G>, 'place' | 'key' | 'recordBook'>;

export function freshDeal<G extends Game, Table extends GameTable>(
  { definition, values }: DealRequest<G, Table>,
  place: Place,
  attempt: number,
): Dealt<G> {
  const seed = place.date ? dailySeed(values.seed, place.date) : values.seed;
  const game = definition.kind.create({ ...values, seed, ...definition.optionsAt?.(values, place) });
  const { isArchive } = wantedDay(values);
  return { game, attempt, standby: standbyAtStart(definition, game), isArchive, notes: {} };
}

/** Throws if the replay does not play. A time limit's clock runs only in a window that `isOwner` of the game. */
export function savedDeal<G extends Game, Table extends GameTable>(
  { definition, values }: DealRequest<G, Table>,
  saved: SavedGame,
  isOwner: boolean,
): Dealt<G> {
  const { status, attempt, runningAt, isPractice = false, notes = {} } = saved;
  const game = replayed(saved, definition.kind);
  // Another window has run the clock since it wrote this. That window also ends the game, when the time is up.
  if (runningAt) game.advance(clamp(Math.round(Date.now() - runningAt), 0, game.timeLeft));
  const mayRun = !definition.movesByItself && (isOwner || game.timeLeft === Infinity);
  const isHeld = status === 'paused' || (status === 'playing' && !mayRun);
  const standby = status === 'ready' ? standbyAtStart(definition, game) : isHeld ? 'paused' : undefined;
  const isArchive = Boolean(status === 'ready' ? wantedDay(values).isArchive : saved.isArchive);
  return { game, attempt, standby, isArchive, isPractice, notes: plain(notes) };
}
