import type { COMMON_OPTIONS } from '../core/common-options.js';
import type { Game, GameKind, ViewOf } from '../core/game.js';
import type { Chosen, OptionTable, Values } from '../core/option-table.js';
import type { FramePlan } from '../core/space.js';
import type { Figures } from '../storage/records.js';
import type { Section } from '../storage/section.js';
import type { Store } from '../storage/store.js';
import type { Status } from './happenings.js';

export type CommonTable = typeof COMMON_OPTIONS;

/** A game's option table. */
export type GameTable = OptionTable & CommonTable;

/** Which of a page's games is meant, where it has more than one. */
export interface Place {
  /** Counts from 0. */
  level: number;
  date: string | undefined;
}

/** What the shared code is told about a game. */
export interface Definition<G extends Game, Table extends GameTable = GameTable> {
  kind: GameKind<G>;
  options: Table;
  frame: FramePlan;
  /** Such a game waits to be started, and pauses when the player looks away. Any other begins with a move. */
  movesByItself: boolean;
  /** Whether a game that does not move by itself waits to be started too. */
  waitsForStart?(game: ViewOf<G>): boolean;
  /** Whether the game is one side of a match that the host runs. Its clock never stands, and it is not saved. */
  isRunByHost?(game: ViewOf<G>): boolean;
  /** Whether its result stays out of the records. */
  isUnrecorded?(game: ViewOf<G>): boolean;
  /** The options that differ from one level or day to the next. */
  optionsAt?(values: Readonly<Values<Table>>, place: Place): object | undefined;
  /** A short name for each level, in a game that has levels. */
  levelNames?(values: Readonly<Values<Table>>): string[] | undefined;
  /** The level at which the host has a player start, from 0. */
  startLevel?(values: Readonly<Values<Table>>): number;
  /** What tells a game from its neighbour on a page, where both have the same rules. */
  motif?(host: Readonly<Chosen<Table>>): string | undefined;
  /** Whether two games have the same start, in a game where knowing it helps. */
  isSameDeal?(one: ViewOf<G>, other: ViewOf<G>): boolean;
  /** Whether a new game is one that the player has just won, and so does not count. */
  repeats?(won: ViewOf<G>, next: ViewOf<G>): boolean;
  /** The level that follows a win, in a game that has levels. */
  levelAfter?(values: Readonly<Values<Table>>, place: Place): number | undefined;
  /** What `prepare` stores. */
  sections?: readonly Section[];
  /** Gets each game that is dealt or resumed, before anyone else sees it. */
  prepare?(game: G, store: Pick<Store, 'view' | 'update'>): void;
  /** What the element's `state` adds to the engine's, or changes in it. */
  stateOf(game: ViewOf<G>, status: Status, place: Place, values: Readonly<Values<Table>>): object;
  /** Whether a game under way is worth asking about before it is thrown away. */
  isLong(game: ViewOf<G>): boolean;
  /** Whether a game that is given up has a result for the records. */
  countsIfGivenUp?(game: ViewOf<G>): boolean;
  /** The fields of `win` and `game-over`, apart from `elapsed` and `replay`. */
  outcome(game: G): object;
  /** Names the games whose results can be compared with this one's. */
  recordKind(game: ViewOf<G>): string;
  recordFigures(game: ViewOf<G>): Figures;
  /** Whether a finished daily game counts toward the streak. */
  keepsStreak(game: ViewOf<G>): boolean;
}
