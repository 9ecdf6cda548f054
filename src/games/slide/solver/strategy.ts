import type { Board } from '../engine/board.js';
import type { Found } from './deepening.js';
import { searchEasy } from './easy-search.js';
import { plan } from './plan.js';
import { isProvable, prove } from './prove.js';
import { stretch, type Work } from './work.js';

export type Effort = 'best' | 'quick';

/**
 * How many positions to spend on seeing whether the board is an easy one, and then on a plan. Budgets never
 * count time, so that the answer is the same on every machine.
 */
const BUDGETS = {
  quick: { easy: 30_000, plan: 110_000 },
  best: { easy: 300_000, plan: 3_000_000 },
};

/** Where tables will find the shortest path anyway, the first search only saves building them. */
const EASY_BEFORE_TABLES = 5_000;

export function* findSolution(board: Board, effort: Effort): Work<Found> {
  const budget = BUDGETS[effort];
  const useTables = effort === 'best' && isProvable(board);
  const search = searchEasy(board, useTables ? EASY_BEFORE_TABLES : budget.easy);
  const shortest = yield* stretch(0, 0.05, search);
  if (shortest) return { moves: shortest, optimal: true };
  if (useTables) return yield* stretch(0.05, 1, prove(board));
  return { moves: yield* stretch(0.05, 1, plan(board, budget.plan)), optimal: false };
}
