import type { COMMON_OPTIONS } from '../core/common-options.js';
import type { Game, GameKind } from '../core/game.js';
import type { OptionTable, Values } from '../core/option-table.js';
import type { FramePlan } from '../core/space.js';
import type { Figures } from '../storage/sections.js';
import type { Status } from './happenings.js';

export type CommonTable = typeof COMMON_OPTIONS;

/** A game's option table. */
export type GameTable = OptionTable & CommonTable;

/** Which of a page's games is meant, where it has more than one. */
export interface Place {
  /** Counts from 0. It may come from a visit on which the page had more levels. */
  level: number;
  date: string | undefined;
}

/** What the shared code is told about a game. */
export interface Definition<G extends Game, Table extends GameTable = GameTable> {
  kind: GameKind<G>;
  options: Table;
  frame: FramePlan;
  /** Whether a game waits to be started or resumed, rather than beginning with a move. */
  waitsForStart: boolean;
  /** The options that differ from one level or day to the next. */
  optionsAt?(values: Readonly<Values<Table>>, place: Place): object | undefined;
  /** What the element's state tells of the place and the status, besides the engine's. */
  stateAt?(values: Readonly<Values<Table>>, place: Place, status: Status): object;
  /** What it stores besides the game, records and settings. */
  sections?: readonly { name: string }[];
  /** Whether a game under way is worth asking about before it is thrown away. Default: after 20 seconds. */
  isLong?(game: G): boolean;
  /** Whether a game that is given up has a result for the records. */
  countsIfGivenUp?(game: G): boolean;
  /** The state of a game that has not been started, where it differs from the engine's. */
  stateBeforeStart?(game: G): object;
  /** The fields of `win` and `game-over`, apart from `elapsed` and `replay`. */
  outcome(game: G): object;
  /** Names the games whose results can be compared with this one's. */
  recordKind(game: G): string;
  recordFigures(game: G): Figures;
  /** Whether a finished daily game counts toward the streak. */
  keepsStreak(game: G): boolean;
}
