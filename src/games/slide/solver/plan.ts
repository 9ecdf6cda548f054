import { isSolved, type Board } from '../engine/board.js';
import { beamSearch } from './beam-search.js';
import { manhattan, mirror, mirrorMoves, play, withoutTopRow, type Moves } from './grid.js';
import { placeLastTiles, placeTopRow } from './row-by-row.js';
import { stretch, type Work } from './work.js';

/** A beam can finish a whole board if it is this small, and usually if it is this near to solved. */
const SMALL_CELLS = 25;
export const NEAR_DISTANCE = 150;

/** About how many moves a mixed board takes. */
const typicalMoves = ({ columns, rows }: Board): number => (columns * rows * (columns + rows)) / 2;

const isSmall = ({ tiles }: Board): boolean => tiles.length <= SMALL_CELLS;

const isTopRowHome = ({ columns, tiles }: Board): boolean =>
  tiles.slice(0, columns).every((tile, cell) => tile === cell + 1);

const canCrop = (board: Board): boolean => !isSmall(board) && board.rows > 3 && isTopRowHome(board);

/** Solves the top row, and then the smaller puzzle that is left. */
function* planByRow(board: Board, budget: number, nearDistance: number): Work<Moves> {
  const total = typicalMoves(board);
  const share = 1 - typicalMoves(withoutTopRow(board)) / total;
  const search = beamSearch(board, board.columns, budget * share, total * share);
  const moves = isTopRowHome(board) ? [] : yield* stretch(0, share, search);
  const reached = play(board, moves);
  if (!isTopRowHome(reached)) moves.push(...(yield* placeTopRow(reached)));
  const rest = plan(withoutTopRow(play(board, moves)), budget * (1 - share), nearDistance);
  return [...moves, ...(yield* stretch(share, 1, rest))];
}

/**
 * Finds a good solution for any board, looking at about `budget` positions. Until the board is small or near
 * to solved, it takes off a row or a column, whichever is shorter.
 */
export function* plan(board: Board, budget: number, nearDistance = NEAR_DISTANCE): Work<Moves> {
  if (isSolved(board)) return [];
  if (canCrop(board)) return yield* plan(withoutTopRow(board), budget, nearDistance);
  const image = mirror(board);
  if (board.columns > board.rows || canCrop(image))
    return mirrorMoves(yield* plan(image, budget, nearDistance));
  if (board.columns < 3) return yield* placeLastTiles(board);
  const distance = manhattan(board);
  if (!isSmall(board) && distance > nearDistance) return yield* planByRow(board, budget, nearDistance);

  const expectedMoves = Math.min(typicalMoves(board), 2 * distance + 100);
  const moves = yield* stretch(0, 0.9, beamSearch(board, board.tiles.length - 1, budget, expectedMoves));
  if (isSolved(play(board, moves))) return moves;
  // Where a beam got stuck is a bad place to go on from, and it would only get stuck again.
  return yield* stretch(0.9, 1, planByRow(board, budget / 2, 0));
}
