import { SlidePuzzle } from './games/slide/element/slide-puzzle.js';

SlidePuzzle.register('slide-puzzle');

export { SlidePuzzle };
export type { SlidePuzzleEvents } from './games/slide/element/events.js';
export type { SlideState } from './games/slide/engine/game.js';
