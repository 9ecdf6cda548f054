import type { Board } from '../engine/board.js';
import { Descent } from './descent.js';
import { manhattan, type Moves } from './grid.js';
import type { PatternTables } from './pattern-tables.js';
import { plan } from './plan.js';
import { stretch, type Work } from './work.js';

export interface Found {
  moves: Moves;
  optimal: boolean;
}

/** Between rounds a beam gets a small share of the effort so far, once that is enough to be of use. */
const NODES_PER_PLANNED = 12;
const PLAN_BUDGET = { least: 500_000, most: 1_000_000 };

/**
 * The tables fall further short the farther a position is from home, so a solution seldom spends its slack early.
 * A round begins with thrifty descents, which may run out of slack only in their last so many moves. That horizon
 * widens until they have cost a share of the effort so far, and then one descent tries everything.
 */
const HORIZON = { first: 22, step: 4 };
const THRIFTY_SHARE = 0.4;

/**
 * Iterative-deepening A*: looks for a solution of each length in turn. Each round takes several times as long
 * as the one before, but a thrifty descent or a beam often spares it the last: any solution is shortest once all
 * shorter lengths have failed. After `maxNodes` it settles for the best plan.
 */
export function* deepen(board: Board, tables: PatternTables, maxNodes: number): Work<Found> {
  const descent = new Descent(board, tables);
  let nodes = 0;
  let best: Moves | undefined;
  // Most searches end far below the cap, so the early nodes count for more.
  const progress = (): number => (nodes / maxNodes) ** 0.3;

  for (let length = manhattan(board); ; length += 2) {
    const budget = Math.min(nodes / NODES_PER_PLANNED, PLAN_BUDGET.most);
    if (best?.length !== length && (budget > PLAN_BUDGET.least || nodes > maxNodes)) {
      const planned = yield* stretch(progress(), progress(), plan(board, budget));
      if (!best || planned.length < best.length) best = planned;
    }
    if (best && nodes > maxNodes) return { moves: best, optimal: false };
    if (best?.length === length) return { moves: best, optimal: true };

    const thriftyUntil = nodes * (1 + THRIFTY_SHARE);
    for (let horizon = -1; horizon < length && nodes <= maxNodes;) {
      horizon = nodes < thriftyUntil ? Math.max(HORIZON.first, horizon + HORIZON.step) : length;
      descent.begin(length, horizon);
      while (descent.depth >= 0 && nodes <= maxNodes) {
        nodes += descent.step();
        if (descent.depth === length) return { moves: descent.moves, optimal: true };
        yield progress();
      }
    }
  }
}
