import type { GameEvents } from '../../../ui/event-types.js';
import type { Direction } from '../engine/board.js';
import type { SlideState } from '../engine/game.js';

export interface Move {
  tile: number;
  direction: Direction;
  /** An index in `state.tiles`, as is `to`. */
  from: number;
  to: number;
}

/** The events of `<slide-puzzle>`, by name. */
export type SlidePuzzleEvents = GameEvents<
  'slide-puzzle',
  SlideState,
  {
    start: unknown;
    move: Move;
    win: { moves: number; elapsed: number; assisted: boolean; replay: string };
  }
>;
