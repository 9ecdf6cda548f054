import type { GameEvents } from '../../../ui/event-types.js';
import type { DropState } from '../engine/game.js';
import type { Cell, Kind } from '../engine/pieces.js';
import type { Action, Award } from '../engine/rules.js';

export interface Clear extends Award {
  count: number;
  /** The y that the rows had before they went. */
  clearedRows: number[];
  score: number;
  level: number;
  lines: number;
}

interface Ending {
  score: number;
  lines: number;
  elapsed: number;
  replay: string;
}

/** The events of `<block-drop>`, by name. */
export type BlockDropEvents = GameEvents<
  'block-drop',
  DropState,
  {
    start: unknown;
    move: { action: Action };
    'piece-locked': { kind: Kind; cells: Cell[] };
    'lines-cleared': Clear;
    'level-up': { level: number };
    win: Ending;
    'game-over': Ending;
  }
>;
