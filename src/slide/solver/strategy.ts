import type { Board } from '../engine/board.js';
import { findShortest } from './deepening.js';
import type { Moves } from './grid.js';
import { ManhattanBound } from './manhattan-bound.js';
import { plan } from './plan.js';
import { proveShortest } from './prove.js';
import { stretch, type Work } from './work.js';

export type Effort = 'best' | 'quick';

export interface Solution {
  /** One letter of `UDLR` for each move: the way that the tile goes. */
  path: string;
  /** Whether it is proven that no path is shorter. */
  optimal: boolean;
}

/** Budgets count positions and never time, so that the answer is the same on every machine. */
const BUDGETS = {
  quick: { easy: 300_000, plan: 150_000 },
  best: { easy: 300_000, plan: 4_000_000 },
};

const MOST_PROVABLE_CELLS = 16;

const spell = (moves: Moves, optimal: boolean): Solution => ({
  path: moves.map((move) => 'UDLR'[move]).join(''),
  optimal,
});

export function* findSolution(board: Board, effort: Effort): Work<Solution> {
  const budget = BUDGETS[effort];
  const easy = yield* stretch(0, 0.02, findShortest(board, new ManhattanBound(board), budget.easy));
  if (easy) return spell(easy, true);
  if (effort === 'quick' || board.tiles.length > MOST_PROVABLE_CELLS) {
    return spell(yield* stretch(0.02, 1, plan(board, budget.plan)), false);
  }
  const planned = yield* stretch(0.02, 0.1, plan(board, BUDGETS.quick.plan));
  const shortest = yield* stretch(0.1, 1, proveShortest(board, planned));
  return spell(shortest ?? planned, !!shortest);
}
