import { indexed } from '../../../core/range.js';
import type { Board } from '../engine/board.js';
import { readsAsSolved, type Labels } from '../engine/labels.js';
import type { Found } from './deepening.js';
import { searchEasy } from './easy-search.js';
import { manhattan, play, type Moves } from './grid.js';
import { allOrders, nearOrder } from './orders.js';
import { NEAR_DISTANCE, plan } from './plan.js';
import { isProvable, prove } from './prove.js';
import { stretch, type Work } from './work.js';

export type Effort = 'best' | 'quick';

/**
 * How many positions to spend on seeing whether the board is an easy one, and then on a plan. Budgets never
 * count time, so that the answer is the same on every machine. A wider beam can finish a whole board from
 * farther away, and `near` is that distance.
 */
const BUDGETS = {
  quick: { easy: 30_000, plan: 110_000, near: NEAR_DISTANCE },
  best: { easy: 300_000, plan: 2_700_000, near: 225 },
};

/** Where tables will find the shortest path anyway, the first search only saves building them. */
const EASY_BEFORE_TABLES = 5_000;

/** How many winning orders are worth a proof each. On 3×3 one takes about a millisecond. */
const mostOrders = ({ tiles }: Board): number => (tiles.length === 9 ? 400 : 6);

/** `orders` are the nearest first. A solution is shortest only if no order has a shorter one. */
function* proveAll(orders: Board[]): Work<Found> {
  let best: Moves | undefined;
  let optimal = true;
  for (const [index, order] of indexed(orders)) {
    if (best && manhattan(order) >= best.length) break;
    const found = yield* stretch(index / orders.length, (index + 1) / orders.length, prove(order));
    if (!best || found.moves.length < best.length) best = found.moves;
    optimal &&= found.optimal;
  }
  return { moves: best!, optimal };
}

/** The way to one winning order may pass through another. */
function untilWon(board: Board, labels: Labels, moves: Moves): Moves {
  const last = moves.findIndex((move) => readsAsSolved((board = play(board, [move])), labels));
  return moves.slice(0, last + 1);
}

export function* findSolution(board: Board, effort: Effort, labels?: Labels): Work<Found> {
  const budget = BUDGETS[effort];
  const useTables = effort === 'best' && isProvable(board);
  const orders = useTables && (labels ? allOrders(board, labels, mostOrders(board)) : [board]);
  const search = searchEasy(board, orders ? EASY_BEFORE_TABLES : budget.easy, labels);
  const shortest = yield* stretch(0, 0.05, search);
  if (shortest) return { moves: shortest, optimal: true };
  if (orders) return yield* stretch(0.05, 1, proveAll(orders));

  const order = labels ? nearOrder(board, labels) : board;
  const moves = useTables
    ? (yield* stretch(0.05, 1, prove(order))).moves
    : yield* stretch(0.05, 1, plan(order, budget.plan, budget.near));
  return { moves: labels ? untilWon(board, labels, moves) : moves, optimal: false };
}
