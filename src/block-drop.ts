import { BlockDrop } from './drop/element/block-drop.js';
import { register } from './ui/game-element.js';

register('block-drop', BlockDrop);

export { BlockDrop };
export type { BlockDropEvents } from './drop/element/events.js';
export type { DropState } from './drop/engine/game.js';
