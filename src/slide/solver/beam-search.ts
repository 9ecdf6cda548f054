import type { Board } from '../engine/board.js';
import { Beam } from './beam.js';
import type { Moves } from './grid.js';
import type { Work } from './work.js';

const POSITIONS_PER_STEP = 2048;

/** How many moves the beam may go without a better score. */
const PATIENCE = 40;

/**
 * Looks for a short way to bring the first `targets` tiles home, following `width` positions at once. If it
 * gets stuck, it returns the way to the best position that it saw. `expectedMoves` only scales the progress.
 */
export function* beamSearch(
  board: Board,
  targets: number,
  width: number,
  expectedMoves: number,
): Work<Moves> {
  const beam = new Beam(board, targets, width);
  const lineages: Int32Array[] = [];
  let best = { score: 0, length: 0, index: 0 };
  while (beam.arrival < 0 && lineages.length < best.length + PATIENCE) {
    const lineage = new Int32Array(width);
    const length = lineages.push(lineage);
    for (let from = 0; from < beam.size; from += POSITIONS_PER_STEP) {
      beam.expand(from, Math.min(beam.size, from + POSITIONS_PER_STEP));
      yield length / expectedMoves;
    }
    for (let from = 0; from < width; from += POSITIONS_PER_STEP) {
      beam.keep(Math.min(width, from + POSITIONS_PER_STEP), lineage);
      yield length / expectedMoves;
    }
    beam.advance();
    if (!beam.size) break;
    const { score, arrival } = beam;
    if (arrival >= 0 || score < best.score) best = { score, length, index: Math.max(arrival, 0) };
  }

  const moves: Moves = [];
  for (let { length, index } = best; length--;) {
    const child = lineages[length][index];
    moves.push(child & 3);
    index = child >> 2;
  }
  return moves.reverse();
}
