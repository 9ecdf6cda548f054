// What a well shows for as long as it is true. It follows from the state, and so is right after a resume or a seek too.

import type { Side } from '../../views/well-view.js';
import type { Layers } from './layers.js';

/** The looks whose colours tint the well, level by level. The red one is left for danger. */
const TINTS = '436251';
/** A stack is in danger when less than this part of the well is free. */
const SAFE_PART = 0.25;

export interface Mood {
  levelsGained: number;
  isInDanger: boolean;
  hasLost: boolean;
}

/** Garbage that is queued counts as if it had risen. */
export function isInDanger({ well: { lines, hiddenRows }, game }: Side): boolean {
  const top = lines.findIndex((line) => /[^.]/.test(line));
  const free = (top < 0 ? lines.length : top) - hiddenRows - (game?.garbage.incoming ?? 0);
  return free < (lines.length - hiddenRows) * SAFE_PART;
}

export function showMood(
  { stack, tint, danger, drain }: Layers,
  { levelsGained, isInDanger, hasLost }: Mood,
): void {
  const look = TINTS[(levelsGained - 1) % TINTS.length];
  if (look && look !== tint.dataset.look) tint.dataset.look = look;
  tint.classList.toggle('on', levelsGained > 0);
  danger.classList.toggle('on', isInDanger);
  drain.classList.toggle('on', hasLost);
  stack.classList.toggle('drained', hasLost);
}
