import { range } from '../../../core/range.js';
import type { Board } from '../engine/board.js';
import { play, sourcesOf, stepsHome, type Moves } from './grid.js';
import type { Work } from './work.js';

interface Node {
  /** Where the gap is, and then each tile that is being fetched. */
  cells: number[];
  moves: Moves;
}

/**
 * Brings a few tiles home and leaves the first `fixed` cells alone. It tries the nearest positions first and
 * none twice, so it is sure to get there.
 */
function* fetchTiles(board: Board, tiles: number[], fixed: number): Work<Moves> {
  const sources = sourcesOf(board);
  const seen = new Set<string>();
  const byDistance: Node[][] = [];

  function add(node: Node): void {
    if (seen.has(`${node.cells}`)) return;
    seen.add(`${node.cells}`);
    const distance = tiles.reduce((sum, tile, i) => sum + stepsHome(board, tile, node.cells[i + 1]), 0);
    (byDistance[distance] ??= []).push(node);
  }

  add({ cells: [0, ...tiles].map((tile) => board.tiles.indexOf(tile)), moves: [] });
  while (!byDistance[0]) {
    const { cells, moves } = byDistance.find((nodes) => nodes?.length)!.shift()!;
    const [gap] = cells;
    for (const move of range(4)) {
      const source = sources[gap * 4 + move];
      const swap = (cell: number): number => (cell === gap ? source : cell === source ? gap : cell);
      if (source >= fixed) add({ cells: cells.map(swap), moves: [...moves, move] });
    }
    yield 0;
  }
  return byDistance[0][0].moves;
}

/**
 * Solves the top row as a person would, a tile at a time. The tile before stays free to move, as the last of
 * a row cannot get in otherwise. The board needs three rows and three columns.
 */
export function* placeTopRow(board: Board): Work<Moves> {
  const moves: Moves = [];
  for (let tile = 1; tile <= board.columns; tile++) {
    const tiles = tile > 1 ? [tile - 1, tile] : [tile];
    moves.push(...(yield* fetchTiles(play(board, moves), tiles, tile - tiles.length)));
  }
  return moves;
}

/** Solves the five tiles that are left when rows can be taken off no further. */
export const placeLastTiles = (board: Board): Work<Moves> => fetchTiles(board, [1, 2, 3, 4, 5], 0);
