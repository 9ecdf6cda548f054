import type { Board } from '../engine/board.js';
import { Beam } from './beam.js';
import type { Moves } from './grid.js';
import type { Work } from './work.js';

const POSITIONS_PER_STEP = 1024;

/** So that a child, `parent * 4 + move`, fits 16 bits. */
const MAX_WIDTH = 1 << 14;

/** How many moves the beam may go without a better score. */
const PATIENCE = 40;

/**
 * Looks for a short way to bring the first `targets` tiles home, spreading a `budget` of positions over the
 * moves that it expects to need. If it gets stuck, it returns the way to the best position that it saw.
 */
export function* beamSearch(
  board: Board,
  targets: number,
  budget: number,
  expectedMoves: number,
): Work<Moves> {
  const width = Math.min(Math.ceil(budget / expectedMoves), MAX_WIDTH);
  const levelsPerStep = Math.ceil(POSITIONS_PER_STEP / 2 / width);
  const beam = new Beam(board, targets, width);
  const lineages: Uint16Array[] = [];
  let best = { score: 0, length: 0, index: 0 };
  while (beam.arrival < 0 && lineages.length < best.length + PATIENCE) {
    const lineage = new Uint16Array(width);
    const length = lineages.push(lineage);
    const progress = length / expectedMoves;
    for (let from = 0; from < beam.size; from += POSITIONS_PER_STEP) {
      if (from) yield progress;
      beam.expand(from, Math.min(beam.size, from + POSITIONS_PER_STEP));
    }
    for (let from = 0; from < width; from += POSITIONS_PER_STEP) {
      if (from) yield progress;
      beam.keep(Math.min(width, from + POSITIONS_PER_STEP), lineage);
    }
    if (length % levelsPerStep === 0) yield progress;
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
