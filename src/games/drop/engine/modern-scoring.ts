import { attackOf } from './attack.js';
import type { Award, Lock, Spin } from './rules.js';
import { isEmpty, isFree } from './well.js';

/** By the number of rows cleared. */
const POINTS = {
  plain: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
  allClear: [0, 800, 1200, 1800, 2000],
};
const LAST_KICK = 4;

/** What a T's turn counts as. `isFilled` tells of a cell of its box, from the top left. */
export function spinAmong(isFilled: (x: number, y: number) => boolean, rotation: number, kick: number): Spin {
  // Clockwise from the top left, so a T points between corners `rotation` and `rotation + 1`.
  const filled = [0, 2, 2, 0].map((dx, corner) => isFilled(dx, corner & 2));
  if (filled.filter(Boolean).length < 3) return null;
  return kick === LAST_KICK || (filled[rotation] && filled[(rotation + 1) % 4]) ? 'full' : 'mini';
}

function spinOf({ piece: { kind, rotation, x, y }, kick, before }: Lock): Spin {
  if (kind !== 'T' || kick === undefined) return null;
  return spinAmong((dx, dy) => !isFree(before, x + dx, y + dy), rotation, kick);
}

/** Two hard clears, with no other between them, are back-to-back. */
export const isHard = (count: number, spin: Spin): boolean => count === 4 || spin !== null;

export function modernScorer(): (lock: Lock) => Award {
  let clearsInARow = 0;
  let lastClearWasHard = false;
  return (lock) => {
    const { count, level, after } = lock;
    const spin = spinOf(lock);
    const base = POINTS[spin ?? 'plain'][count];
    if (count === 0) {
      clearsInARow = 0;
      return { points: base * level, spin };
    }
    const backToBack = isHard(count, spin) && lastClearWasHard;
    const combo = clearsInARow++;
    const allClear = isEmpty(after);
    lastClearWasHard = isHard(count, spin);
    const points = base * (backToBack ? 1.5 : 1) + 50 * combo + (allClear ? POINTS.allClear[count] : 0);
    const feats = { spin, combo, backToBack, allClear };
    return { points: points * level, ...feats, attack: attackOf(count, feats) };
  };
}
