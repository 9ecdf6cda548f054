import type { Cell, Kind } from './pieces.js';
import type { Action, Award } from './rules.js';

export interface Clear extends Award {
  count: number;
  /** The y that the rows had before they went. */
  clearedRows: number[];
  score: number;
  level: number;
  lines: number;
}

export type DropHappening =
  | { type: 'move'; action: Action }
  | { type: 'piece-locked'; kind: Kind; cells: Cell[] }
  | ({ type: 'lines-cleared' } & Clear)
  | { type: 'level-up'; level: number };
