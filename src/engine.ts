export { DropGame, type DropOptions, type DropState } from './games/drop/engine/game.js';
export type { Action } from './games/drop/engine/rules.js';
export type { Direction } from './games/slide/engine/board.js';
export { SlideGame, type SlideOptions, type SlideState } from './games/slide/engine/game.js';
export { verify, type Verdict } from './verify.js';
