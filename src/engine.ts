export { DropGame, type DropState } from './drop/engine/game.js';
export type { DropOptions } from './drop/engine/options.js';
export type { Action } from './drop/engine/rules.js';
export type { Direction } from './slide/engine/board.js';
export { SlideGame, type SlideState } from './slide/engine/game.js';
export type { SlideOptions } from './slide/engine/options.js';
export { verify, type Verdict } from './verify.js';
