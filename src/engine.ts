export { DropGame, type DropState } from './games/drop/engine/game.js';
export type { DropOptions } from './games/drop/engine/options.js';
export type { Action } from './games/drop/engine/rules.js';
export type { Direction } from './games/slide/engine/board.js';
export { SlideGame, type SlideState } from './games/slide/engine/game.js';
export type { SlideOptions } from './games/slide/engine/options.js';
export { verify, type Verdict } from './verify.js';
