import { define } from './element/define.js';
import { BlockDrop } from './games/drop/element/block-drop.js';

define('block-drop', BlockDrop);

export { BlockDrop };
export type { BlockDropEvents } from './games/drop/element/events.js';
export type { DropState } from './games/drop/engine/game.js';
