import type { Clear } from '../../engine/happenings.js';

/** A combo of this length is an event. */
export const LONG_COMBO = 4;

export const isEvent = ({ count, spin, combo = 0, allClear }: Clear): boolean =>
  Boolean(count === 4 || spin === 'full' || combo >= LONG_COMBO || allClear);

/** How much is made of a clear: from 0 for one row to 1 for an event. */
export const weightOf = (clear: Clear): number => (isEvent(clear) ? 1 : (clear.count - 1) / 4);
