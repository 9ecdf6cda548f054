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

/** Each of these is an event of the element. */
export type HostHappening =
  | { type: 'move'; action: Action }
  | { type: 'piece-locked'; kind: Kind; cells: Cell[] }
  | ({ type: 'lines-cleared' } & Clear)
  | { type: 'level-up'; level: number };

/** For the views and for speech. They are no events. */
export type InternalHappening = { isInternal: true } & (
  | { type: 'garbage-queued'; rows: number }
  | { type: 'garbage-risen'; rows: number }
  | { type: 'opponent-changed' }
);

export type DropHappening = HostHappening | InternalHappening;
