import type { Award } from './rules.js';

/** By the number of rows cleared. */
const ROWS = {
  plain: [0, 0, 1, 2, 4],
  mini: [0, 0, 1],
  full: [0, 2, 4, 6],
};
const COMBO_ROWS = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4];
const LONG_COMBO_ROWS = 5;
const ALL_CLEAR_ROWS = 10;

type Feats = Required<Pick<Award, 'spin' | 'combo' | 'backToBack' | 'allClear'>>;

/** The rows of garbage that a clear of `count` rows is worth. */
export const attackOf = (count: number, { spin, combo, backToBack, allClear }: Feats): number =>
  ROWS[spin ?? 'plain'][count] +
  (COMBO_ROWS[combo] ?? LONG_COMBO_ROWS) +
  (backToBack ? 1 : 0) +
  (allClear ? ALL_CLEAR_ROWS : 0);
