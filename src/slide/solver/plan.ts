import { isSolved, type Board } from '../engine/board.js';
import { beamSearch } from './beam-search.js';
import { manhattan, mirror, play, withoutTopRow, type Moves } from './grid.js';
import { placeLastTiles, placeTopRow } from './row-by-row.js';
import { stretch, type Work } from './work.js';

/** A beam finishes a whole board if it is this small or this near to solved. On others it gets stuck. */
const WHOLE_CELLS = 25;
const WHOLE_DISTANCE = 100;

/** About how many moves a mixed board takes. */
const typicalMoves = ({ columns, rows }: Board): number => (columns * rows * (columns + rows)) / 2;

const isTopRowHome = ({ columns, tiles }: Board): boolean =>
  tiles.slice(0, columns).every((tile, cell) => tile === cell + 1);

/**
 * Finds a good solution for any board, looking at about `budget` positions. It solves a row or a column,
 * whichever is shorter, and then the smaller puzzle that is left.
 */
export function* plan(board: Board, budget: number): Work<Moves> {
  const { columns, rows, tiles } = board;
  if (isSolved(board)) return [];
  if (columns > rows) return (yield* plan(mirror(board), budget)).map((move) => move ^ 2);
  if (columns < 3) return yield* placeLastTiles(board);

  const whole = tiles.length <= WHOLE_CELLS || manhattan(board) <= WHOLE_DISTANCE;
  if (!whole && isTopRowHome(board)) return yield* plan(withoutTopRow(board), budget);

  const restShare = typicalMoves(withoutTopRow(board)) / typicalMoves(board);
  const share = whole ? 1 : 1 - restShare;
  const width = Math.ceil(budget / typicalMoves(board));
  const search = beamSearch(board, whole ? tiles.length - 1 : columns, width, share * typicalMoves(board));
  const moves = yield* stretch(0, share, search);
  const reached = play(board, moves);
  if (!isTopRowHome(reached)) moves.push(...(yield* placeTopRow(reached)));
  const rest = plan(withoutTopRow(play(board, moves)), budget * restShare);
  return [...moves, ...(yield* stretch(share, 1, rest))];
}
