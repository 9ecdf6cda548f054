import { readChoice, readValue } from '../../../core/readers.js';
import { parseBoard } from '../engine/notation.js';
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
  { effort, signal, onProgress }: SolveOptions = {},
): Promise<Solution> {
  const work = findSolution(
    readValue('board', board ?? '', parseBoard)!,
    readValue('effort', effort, readChoice('best', 'quick')) ?? 'best',
  );
  const { moves, optimal } = await runInSlices(work, signal, onProgress);
  return { path: moves.map((move) => 'UDLR'[move]).join(''), optimal };
}
