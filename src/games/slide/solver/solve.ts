import { plain } from '../../../core/plain.js';
import { readChoice, readValue } from '../../../core/readers.js';
import type { Board } from '../engine/board.js';
import type { Labels } from '../engine/labels.js';
import { parseBoard } from '../engine/notation.js';
import { spell } from './grid.js';
import { runInSlices } from './slices.js';
import { findSolution, type Effort } from './strategy.js';

export interface Solution {
  /** One letter of `UDLR` for each move: the way that the tile goes. */
  path: string;
  /** Whether it is proven that no path is shorter. */
  optimal: boolean;
}

export interface SolveOptions {
  /** `best`, the default, may take seconds. `quick` answers at once, with a longer path on hard boards. */
  effort?: Effort;
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Told an estimate of the work done, which rises from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

/**
 * Solves a board given as `'1 2 3/4 5 6/7 0 8'`, as a list of rows or, if square, as one list of tiles.
 * Rejects with a `RangeError` if the board is malformed or unsolvable.
 */
export async function solve(
  board: string | number[] | number[][],
  options: SolveOptions = {},
): Promise<Solution> {
  return solveBoard(readValue('board', board ?? '', parseBoard)!, undefined, options);
}

/** @internal Solves a game's board, on which tiles with equal labels may end in each other's places. */
export async function solveBoard(
  board: Board,
  labels: Labels | undefined,
  { effort, signal, onProgress }: SolveOptions,
): Promise<Solution> {
  const chosenEffort = readValue('effort', effort, readChoice('best', 'quick')) ?? 'best';
  // The game may go on while the search runs.
  const work = findSolution(plain(board), chosenEffort, labels);
  const { moves, optimal } = await runInSlices(work, signal, onProgress);
  return { path: spell(moves), optimal };
}
