// Reads a goal, pieces and a stack as people write them.

import { sidesOf, splitList, unlessBlank, wholeNumber, type Reader } from '../../../core/readers.js';

export interface Goal {
  amount: number;
  unit: 'lines' | 'points' | 'seconds' | 'garbage';
}

const MOST_PIECES = 1000;

const GOAL = /^(\d+(?:[,. ]\d+)*)[\s_-]*(?:(line|point|second|minute)|garbage(?:[\s_-]*(?:line|row))?)s?$/;
const UNITS: Record<string, Goal['unit']> = {
  line: 'lines',
  point: 'points',
  second: 'seconds',
  minute: 'seconds',
  garbage: 'garbage',
};

export const readGoal: Reader<string> = unlessBlank((text, reject) => {
  const [, digits = '', unit = 'garbage'] = GOAL.exec(text) ?? [];
  const amount = wholeNumber(digits) * (unit === 'minute' ? 60 : 1);
  return amount > 0 && Number.isSafeInteger(amount)
    ? `${amount} ${UNITS[unit]}`
    : reject('use a whole number of lines, points, seconds or garbage, as 40-lines');
});

/** Takes apart what `readGoal` gave. */
export const goalOf = (goal: string): Goal => ({
  amount: parseInt(goal),
  unit: goal.split(' ')[1] as Goal['unit'],
});

export const readPieces = unlessBlank<string, string | string[]>((text, reject) => {
  const letters = splitList(text).join('').toUpperCase();
  return /^[IJLOSTZ]+$/.test(letters) && letters.length <= MOST_PIECES
    ? letters
    : reject(`use at most ${MOST_PIECES} letters of IJLOSTZ`);
});

export const readStack = (size: string): Reader<string, string | string[]> =>
  unlessBlank<string, string | string[]>((text, reject) => {
    const [columns, rows] = sidesOf(size);
    const lines = splitList(text);
    if (!lines.length || lines.some((line) => line.length !== columns || /[^.#]/.test(line))) {
      return reject(`use rows of ${columns} characters, each . or #, joined by /`);
    }
    if (lines.length > rows) return reject(`use at most ${rows} rows`);
    return lines.every((line) => line.includes('.')) ? lines.join('/') : reject('a row is already full');
  });
