import { distance, type Board } from '../engine/board.js';
import { belongsIn, type Labels } from '../engine/labels.js';
import { sourcesOf, type Moves } from './grid.js';
import type { Work } from './work.js';

/** A board that is farther from solved than this is not worth the try. */
const MAX_DISTANCE = 80;
const NODES_PER_STEP = 256;

/** For each tile and cell, the steps to the nearest cell where that tile belongs. The gap needs none. */
function stepsTable(board: Board, labels?: Labels): number[][] {
  const cells = [...board.tiles.keys()];
  return cells.map((tile) => {
    const homes = cells.filter((cell) => belongsIn(tile, cell, board, labels));
    return cells.map((cell) => tile && Math.min(...homes.map((home) => distance(board, cell, home))));
  });
}

/**
 * Finds a shortest solution within `maxNodes`, or nothing, by iterative-deepening A* on the Manhattan
 * distance. That bound is weak, but it fits any size and any labels, and needs no pattern tables.
 */
export function* searchEasy(board: Board, maxNodes: number, labels?: Labels): Work<Moves | undefined> {
  const steps = stepsTable(board, labels);
  const tiles = [...board.tiles];
  const bound = tiles.reduce((sum, tile, cell) => sum + steps[tile][cell], 0);
  if (bound > MAX_DISTANCE) return;
  const sources = sourcesOf(board);
  const moves: Moves = [];
  let nodes = 0;

  function* descend(gap: number, back: number, stepsLeft: number, movesLeft: number): Work<boolean> {
    if (!stepsLeft) return true;
    if (++nodes % NODES_PER_STEP === 0) yield nodes / maxNodes;
    for (let move = 0; move < 4 && nodes < maxNodes; move++) {
      const source = sources[gap * 4 + move];
      if (source < 0 || move === back) continue;
      const tile = tiles[source];
      const stepsAfter = stepsLeft + steps[tile][gap] - steps[tile][source];
      if (stepsAfter >= movesLeft) continue;
      tiles[gap] = tile;
      moves.push(move);
      if (yield* descend(source, move ^ 1, stepsAfter, movesLeft - 1)) return true;
      moves.pop();
      tiles[source] = tile;
    }
    return false;
  }

  // The gap has to end last, which decides whether a solution's length is odd or even.
  const gap = tiles.indexOf(0);
  const least = bound + ((bound + distance(board, gap, tiles.length - 1)) % 2);
  for (let length = least; nodes < maxNodes; length += 2) {
    if (yield* descend(gap, -1, bound, length)) return moves;
  }
}
