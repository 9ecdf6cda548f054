// The time and the moves that a player is allowed.

import { unlessBlank, wholeNumber, type Reader } from '../../../core/readers.js';

export interface Limit {
  seconds?: number;
  moves?: number;
}

export type LimitUnit = keyof Limit;

const MOST: Required<Limit> = { seconds: 86_400, moves: 100_000 };
const UNITS = ['seconds', 'moves'] as const;

/** How each unit may be spelled, what it counts, and how many of those it is. */
const SPELLINGS: [RegExp, LimitUnit, number][] = [
  [/^(s|secs?|seconds?)$/, 'seconds', 1],
  [/^(mins?|minutes?)$/, 'seconds', 60],
  [/^(h|hrs?|hours?)$/, 'seconds', 3600],
  [/^moves?$/, 'moves', 1],
];

const TERM = /(\d+(?:[,. ]\d+)*)[\s_-]*([a-z]*)\.?/g;
const JOINTS = /^([\s,;/&+|]|and|or)*$/;
const ADVICE = 'use a time, a number of moves or one of each, as 60 seconds, 40 moves';

/** Reads `1.5` and `1,5` too. Three digits after a mark are left to `wholeNumber`. */
const amountOf = (digits: string): number =>
  /^\d+[.,]\d\d?$/.test(digits) ? Number(digits.replace(',', '.')) : wholeNumber(digits);

/** Spells a limit as `60 seconds`, `40 moves` or `60 seconds, 40 moves`. */
export const readLimit: Reader<string, string | string[]> = unlessBlank((typed, reject) => {
  if (typed === 'none' || typed === 'off') return undefined;
  const text = typed.replace(/(\d+):([0-5]\d)\b(\s*min[a-z]*)?/, '$1 min $2 s');
  const terms = [...text.matchAll(TERM)];
  if (!terms.length || !JOINTS.test(text.replace(TERM, ''))) return reject(ADVICE);
  const limit: Limit = {};
  const used = new Set<RegExp>();
  for (const [, digits, word] of terms) {
    if (!word) return reject(`say whether that is ${digits} seconds or ${digits} moves`);
    if (word === 'm') return reject(`say whether that is ${digits} minutes or ${digits} moves`);
    const [spelling, unit, factor] = SPELLINGS.find(([pattern]) => pattern.test(word)) ?? [];
    if (!spelling || !unit || !factor || used.has(spelling)) return reject(ADVICE);
    used.add(spelling);
    limit[unit] = (limit[unit] ?? 0) + Math.round(amountOf(digits) * factor * 100) / 100;
  }
  const units = UNITS.filter((unit) => unit in limit);
  const isUsable = (unit: LimitUnit, amount = limit[unit]!): boolean =>
    Number.isInteger(amount) && amount >= 1 && amount <= MOST[unit];
  const unusable = units.find((unit) => !isUsable(unit));
  if (unusable) return reject(`use a whole number of ${unusable} from 1 to ${MOST[unusable]}`);
  return units.map((unit) => `${limit[unit]} ${unit}`).join(', ');
});

/** Takes apart what `readLimit` gave. */
export const limitOf = (text = ''): Limit =>
  Object.fromEntries([...text.matchAll(TERM)].map(([, digits, unit]) => [unit, Number(digits)]));
