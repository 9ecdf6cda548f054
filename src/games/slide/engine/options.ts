import { readInteger, readSeed, readSize, unlessBlank, type Read } from '../../../core/readers.js';
import { isSolved } from './board.js';
import { formatBoard, parseBoard, SIDE_LIMITS } from './notation.js';

/** What defines a puzzle, as people type it. */
export interface SlideOptions {
  size?: number | string;
  seed?: number | string;
  board?: string | number[] | number[][];
  scramble?: number | string;
}

/** The options of a dealt puzzle, each in its one spelling. */
export interface ResolvedSlideOptions {
  size: string;
  seed: string;
  board?: string;
  scramble?: number;
}

export const readPuzzleSize = readSize(SIDE_LIMITS, SIDE_LIMITS);

const readBoard = unlessBlank((text, reject) => {
  const board = parseBoard(text, reject);
  return board && isSolved(board) ? reject('this board is already solved') : board;
});

/** Leaves out what was not given. */
export function readSlideOptions(read: Read): Partial<ResolvedSlideOptions> {
  const seed = read('seed', readSeed);
  const board = read('board', readBoard);
  return board
    ? { size: `${board.columns}x${board.rows}`, seed, board: formatBoard(board) }
    : { size: read('size', readPuzzleSize), seed, scramble: read('scramble', readInteger(1, 20)) };
}
