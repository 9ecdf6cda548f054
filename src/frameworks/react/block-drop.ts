'use client';

import { BlockDrop as Element, type BlockDropEvents } from '../../block-drop.js';
import { SIDEWAYS_PHONE } from '../../core/space.js';
import { DROP_FRAME, DROP_OPTIONS, type DropTable } from '../../games/drop/options.js';
import { COMMON_EVENTS, componentFor } from './component.js';

/** `<block-drop>`, with its options and events as props. */
export const BlockDrop = componentFor<Element, DropTable, BlockDropEvents>({
  tagName: 'block-drop',
  displayName: 'BlockDrop',
  elementClass: Element,
  options: DROP_OPTIONS,
  events: {
    ...COMMON_EVENTS,
    onPieceLocked: 'piece-locked',
    onLinesCleared: 'lines-cleared',
    onLevelUp: 'level-up',
  },
  frame: DROP_FRAME,
  fullWidthOn: SIDEWAYS_PHONE,
});
