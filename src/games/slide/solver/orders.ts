// With equal labels, several orders of the tiles win. Each is written as the same board with its tiles
// renumbered by where they are to end, which makes it a plain numbered puzzle.

import { isSolvable, type Board } from '../engine/board.js';
import type { Labels } from '../engine/labels.js';
import { manhattan, stepsHome } from './grid.js';

type Pair = [number, number];

/** Every two cells whose tiles have equal labels. */
const twinCells = ({ tiles }: Board, labels: Labels): Pair[] =>
  tiles.flatMap((tile, cell) =>
    tiles
      .slice(0, cell)
      .flatMap((other, at): Pair[] => (labels[tile - 1] === labels[other - 1] ? [[at, cell]] : [])),
  );

function swapped(board: Board, [one, other]: Pair): Board {
  const tiles = [...board.tiles];
  [tiles[one], tiles[other]] = [tiles[other], tiles[one]];
  return { ...board, tiles };
}

/** Every winning order that can be reached, nearest first, or nothing if there are more than `most`. */
export function allOrders(board: Board, labels: Labels, most: number): Board[] | undefined {
  const pairs = twinCells(board, labels);
  let orders = [board];
  // As in a shuffle, each tile in turn stays or trades with an earlier twin, which gives each order once.
  for (const cell of board.tiles.keys()) {
    const trades = pairs.filter(([, later]) => later === cell);
    orders = orders.flatMap((order) => [order, ...trades.map((pair) => swapped(order, pair))]);
    if (orders.length > 2 * most) return undefined;
  }
  return orders.filter(isSolvable).sort((one, other) => manhattan(one) - manhattan(other));
}

/** A winning order that can be reached and is near: twins trade homes for as long as that shortens their ways. */
export function nearOrder(board: Board, labels: Labels): Board {
  const pairs = twinCells(board, labels);
  // One long way takes more moves than two short ones.
  const cost = (tile: number, cell: number): number => stepsHome(board, tile, cell) ** 1.5;
  const gain = ({ tiles }: Board, [one, other]: Pair): number =>
    cost(tiles[one], one) + cost(tiles[other], other) - (cost(tiles[one], other) + cost(tiles[other], one));
  let order = board;
  for (let before; order !== before;) {
    before = order;
    for (const pair of pairs) if (gain(order, pair) > 0) order = swapped(order, pair);
  }
  if (isSolvable(order)) return order;
  return swapped(
    order,
    pairs.reduce((best, pair) => (gain(order, pair) > gain(order, best) ? pair : best)),
  );
}
