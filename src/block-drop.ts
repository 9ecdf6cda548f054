import { BlockDrop } from './drop/element/block-drop.js';

BlockDrop.register('block-drop');

export { BlockDrop };
export type { BlockDropEvents } from './drop/element/events.js';
export type { DropState } from './drop/engine/game.js';
