import { BlockDrop } from './games/drop/element/block-drop.js';

BlockDrop.register('block-drop');

export { BlockDrop };
export type { BlockDropEvents } from './games/drop/element/events.js';
export type { DropState } from './games/drop/engine/game.js';
