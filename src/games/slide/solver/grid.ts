import { range } from '../../../core/range.js';
import { cellAfter, DIRECTIONS, distance, type Board } from '../engine/board.js';

/** Indexes into `DIRECTIONS`: `move ^ 1` undoes a move, and `move ^ 2` is its image in the diagonal. */
export type Moves = number[];

/** A *way* is `gap * 4 + move`. For each way, the cell whose tile makes that move, or -1 if there is none. */
export const sourcesOf = (board: Board): Int8Array =>
  new Int8Array(board.tiles.length * 4).map((_, way) => cellAfter(board, way >> 2, DIRECTIONS[way & 3], -1));

/** How many steps the tile in `cell` is from its home. */
export const stepsHome = (board: Board, tile: number, cell: number): number =>
  tile && distance(board, cell, tile - 1);

/** The Manhattan distance. No solution is shorter, and every solution differs from it by an even number. */
export const manhattan = (board: Board): number =>
  board.tiles.reduce((sum, tile, cell) => sum + stepsHome(board, tile, cell), 0);

export function play(board: Board, moves: Moves): Board {
  const tiles = [...board.tiles];
  let gap = tiles.indexOf(0);
  for (const move of moves) {
    const source = cellAfter(board, gap, DIRECTIONS[move], -1);
    tiles[gap] = tiles[source];
    tiles[source] = 0;
    gap = source;
  }
  return { ...board, tiles };
}

/** The same puzzle seen in the diagonal through the gap's home, with the tiles renumbered to suit. */
export function mirror({ columns, rows, tiles }: Board): Board {
  const cells = range(tiles.length).map((cell) => (cell % rows) * columns + Math.floor(cell / rows));
  return { columns: rows, rows: columns, tiles: cells.map((cell) => cells.indexOf(tiles[cell] - 1) + 1) };
}

/** One letter of `UDLR` for each move. */
export const spell = (moves: Moves): string => moves.map((move) => 'UDLR'[move]).join('');

export const mirrorMoves = (moves: Moves): Moves => moves.map((move) => move ^ 2);

/** The smaller puzzle that is left once the top row is home. */
export const withoutTopRow = ({ columns, rows, tiles }: Board): Board => ({
  columns,
  rows: rows - 1,
  tiles: tiles.slice(columns).map((tile) => tile && tile - columns),
});
