import { SlidePuzzle } from './slide/element/slide-puzzle.js';
import { register } from './ui/game-element.js';

register('slide-puzzle', SlidePuzzle);

export { SlidePuzzle };
export type { SlidePuzzleEvents } from './slide/element/events.js';
export type { SlideState } from './slide/engine/game.js';
