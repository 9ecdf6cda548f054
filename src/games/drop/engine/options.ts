import { readChoice, readInteger, readSeed, readSize, readSwitch } from '../../../core/readers.js';
import { sidesOf, splitList, unlessBlank, wholeNumber } from '../../../core/readers.js';
import type { Read, Reader, Switch } from '../../../core/readers.js';
import { classic } from './classic.js';
import { modern } from './modern.js';
import type { Cell, Kind } from './pieces.js';

export const RULES = { classic, modern };

export interface PieceState {
  kind: Kind;
  /** Clockwise turns, 0 to 3. */
  rotation: number;
  cells: Cell[];
}

/** What defines a game, as people type it. */
export interface DropOptions {
  rules?: 'classic' | 'modern';
  size?: number | string;
  seed?: number | string;
  level?: number | string;
  goal?: string;
  board?: string | string[];
  pieces?: string | string[];
  gravity?: Switch;
  /** A first piece, already in the well. */
  piece?: PieceState;
}

/** The options of a dealt game, each in its one spelling. */
export interface ResolvedDropOptions extends DropOptions {
  rules: 'classic' | 'modern';
  size: string;
  seed: string;
  level: number;
  board?: string;
  pieces?: string;
  gravity: boolean;
}

export type GoalUnit = 'lines' | 'points' | 'seconds';

const MOST_PIECES = 1000;

const readGoal = unlessBlank((text, reject) => {
  const [, digits = '', unit] = /^(\d+(?:[,. ]\d+)*)[\s_-]*(line|point|second|minute)s?$/.exec(text) ?? [];
  const amount = wholeNumber(digits) * (unit === 'minute' ? 60 : 1);
  return amount > 0 && Number.isSafeInteger(amount)
    ? `${amount} ${unit === 'minute' ? 'second' : unit}s`
    : reject('use a whole number of lines, points or seconds, as 40-lines');
});

const readPieces = unlessBlank((text, reject) => {
  const letters = splitList(text).join('').toUpperCase();
  return /^[IJLOSTZ]+$/.test(letters) && letters.length <= MOST_PIECES
    ? letters
    : reject(`use at most ${MOST_PIECES} letters of IJLOSTZ`);
});

const readStack = ([columns, rows]: number[]): Reader<string> =>
  unlessBlank((text, reject) => {
    const lines = splitList(text);
    if (!lines.length || lines.some((line) => line.length !== columns || /[^.#]/.test(line))) {
      return reject(`use rows of ${columns} characters, each . or #, joined by /`);
    }
    if (lines.length > rows) return reject(`use at most ${rows} rows`);
    return lines.every((line) => line.includes('.')) ? lines.join('/') : reject('a row is already full');
  });

/** Leaves `seed` out if none was given. */
export function readDropOptions(read: Read): Omit<ResolvedDropOptions, 'seed'> & { seed?: string } {
  const size = read('size', readSize([6, 30], [8, 40])) ?? '14x18';
  return {
    rules: read('rules', readChoice('classic', 'modern')) ?? 'classic',
    size,
    seed: read('seed', readSeed),
    level: read('level', readInteger(1, 20)) ?? 1,
    goal: read('goal', readGoal),
    board: read('board', readStack(sidesOf(size))),
    pieces: read('pieces', readPieces),
    gravity: read('gravity', readSwitch) ?? true,
  };
}
