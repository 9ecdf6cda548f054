import { SlidePuzzle } from './slide/element/slide-puzzle.js';

SlidePuzzle.register('slide-puzzle');

export { SlidePuzzle };
export type { SlidePuzzleEvents } from './slide/element/events.js';
export type { SlideState } from './slide/engine/game.js';
