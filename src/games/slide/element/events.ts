import type { GameEvents } from '../../../element/event-types.js';
import type { SlideHappening, SlideState } from '../engine/game.js';

/** The events of `<slide-puzzle>`, by name. */
export type SlidePuzzleEvents = GameEvents<
  'slide-puzzle',
  SlideState,
  SlideHappening | { type: 'win'; moves: number; elapsed: number; assisted: boolean; replay: string }
>;
