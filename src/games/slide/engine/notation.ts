import { splitList, unlessBlank, type Limits, type Reject } from '../../../core/readers.js';
import { range } from '../../../core/range.js';
import { isSolvable, isSolved, type Board } from './board.js';

export const SIDE_LIMITS: Limits = [3, 10];

/**
 * Reads a solvable board from tidied text: rows as `1 2 3/4 5 6/7 0 8`, a list after its size as
 * `3x3:1,2,3,4,5,6,7,0,8`, or a bare list for a square board. Lists may be in brackets, as programs print them.
 */
export function parseBoard(text: string, reject: Reject): Board | undefined {
  const [, givenColumns, givenRows, list] = /^(?:(\d+)\s*[x×]\s*(\d+)\s*:)?(.*)$/s.exec(text)!;
  const lines = list
    .split(/[/\n;|[\](){}]/)
    .map(splitList)
    .filter((line) => line.length);
  const tiles = lines.flat().map((word) => (/^\d+$/.test(word) ? Number(word) : NaN));
  const rows = Number(givenRows ?? (lines.length > 1 ? lines.length : Math.sqrt(tiles.length)));
  const columns = Number(givenColumns ?? tiles.length / rows);
  const [min, max] = SIDE_LIMITS;
  if (
    ![columns, rows].every((side) => side >= min && side <= max && side % 1 === 0) ||
    tiles.length !== columns * rows ||
    (lines.length > 1 && lines.some((line) => line.length !== columns))
  ) {
    return reject(`use ${min} to ${max} equal rows of ${min} to ${max} tiles, as 1 2 3/4 5 6/7 0 8`);
  }
  const missing = range(tiles.length).find((tile) => !tiles.includes(tile));
  if (missing !== undefined) {
    return reject(`use each number from 0 to ${tiles.length - 1} once; ${missing} is missing`);
  }
  const board = { columns, rows, tiles };
  return isSolvable(board) ? board : reject('this board is unsolvable; swap any two tiles');
}

export const formatBoard = ({ columns, rows, tiles }: Board): string =>
  range(rows)
    .map((row) => tiles.slice(row * columns, (row + 1) * columns).join(' '))
    .join('/');

/** Reads a board to start from. */
export const readBoard = unlessBlank<string, string | number[] | number[][]>((text, reject) => {
  const board = parseBoard(text, reject);
  return board && (isSolved(board) ? reject('this board is already solved') : formatBoard(board));
});
