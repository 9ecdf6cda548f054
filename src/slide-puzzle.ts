import { define } from './element/define.js';
import { SlidePuzzle } from './games/slide/element/slide-puzzle.js';

define('slide-puzzle', SlidePuzzle);

export { SlidePuzzle };
export type { SlidePuzzleEvents } from './games/slide/element/events.js';
export type { SlideState } from './games/slide/engine/game.js';
