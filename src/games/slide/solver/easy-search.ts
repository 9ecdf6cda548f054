import type { Board } from '../engine/board.js';
import { manhattan, sourcesOf, stepsHome, type Moves } from './grid.js';
import type { Work } from './work.js';

/** A board that is farther from solved than this is not worth the try. */
const MAX_DISTANCE = 80;
const NODES_PER_STEP = 256;

/**
 * Finds a shortest solution within `maxNodes`, or nothing, by iterative-deepening A* on the Manhattan
 * distance. That bound is weak, but it fits any size and needs no tables.
 */
export function* searchEasy(board: Board, maxNodes: number): Work<Moves | undefined> {
  const distance = manhattan(board);
  if (distance > MAX_DISTANCE) return;
  const sources = sourcesOf(board);
  const tiles = [...board.tiles];
  const moves: Moves = [];
  let nodes = 0;

  /** A detour is a move that takes a tile away from its home. Each makes the solution two moves longer. */
  function* descend(gap: number, back: number, left: number, detours: number): Work<boolean> {
    if (!left) return true;
    if (++nodes % NODES_PER_STEP === 0) yield nodes / maxNodes;
    for (let move = 0; move < 4 && nodes < maxNodes; move++) {
      const source = sources[gap * 4 + move];
      if (source < 0 || move === back) continue;
      const tile = tiles[source];
      const isDetour = stepsHome(board, tile, gap) > stepsHome(board, tile, source);
      if (isDetour && !detours) continue;
      tiles[gap] = tile;
      moves.push(move);
      if (yield* descend(source, move ^ 1, left - 1, detours - +isDetour)) return true;
      moves.pop();
      tiles[source] = tile;
    }
    return false;
  }

  for (let detours = 0; nodes < maxNodes; detours++) {
    if (yield* descend(board.tiles.indexOf(0), -1, distance + 2 * detours, detours)) return moves;
  }
}
