import type { COMMON_OPTIONS } from '../core/common-options.js';
import type { Game, GameKind } from '../core/game.js';
import type { OptionTable } from '../core/option-table.js';
import type { FramePlan } from '../core/space.js';
import type { Figures } from '../storage/sections.js';

export type CommonTable = typeof COMMON_OPTIONS;

/** A game's option table. */
export type GameTable = OptionTable & CommonTable;

/** What the shared code is told about a game. */
export interface Definition<G extends Game, Table extends GameTable = GameTable> {
  kind: GameKind<G>;
  options: Table;
  frame: FramePlan;
  /** Whether a game waits to be started or resumed, rather than beginning with a move. */
  waitsForStart: boolean;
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
