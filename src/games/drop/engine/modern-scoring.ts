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

function spinOf({ piece: { kind, rotation, x, y }, kick, before }: Lock): Spin {
  if (kind !== 'T' || kick === undefined) return null;
  // Clockwise from the top left, so a T points between corners `rotation` and `rotation + 1`.
  const filled = [0, 2, 2, 0].map((dx, corner) => !isFree(before, x + dx, y + (corner & 2)));
  if (filled.filter(Boolean).length < 3) return null;
  return kick === LAST_KICK || (filled[rotation] && filled[(rotation + 1) % 4]) ? 'full' : 'mini';
}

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
    const isHard = count === 4 || spin !== null;
    const backToBack = isHard && lastClearWasHard;
    const combo = clearsInARow++;
    const allClear = isEmpty(after);
    lastClearWasHard = isHard;
    const points = base * (backToBack ? 1.5 : 1) + 50 * combo + (allClear ? POINTS.allClear[count] : 0);
    const feats = { spin, combo, backToBack, allClear };
    return { points: points * level, ...feats, attack: attackOf(count, feats) };
  };
}
