import type { Board } from '../engine/board.js';
import { mirror } from './grid.js';
import type { PatternTables } from './pattern-tables.js';

/** A board as the pattern tables see it. */
export interface PatternView {
  /** For each group, its packed state. */
  states: Int32Array;
  /** The sum of the groups' distances. No solution is shorter. */
  bound: number;
  /** For each tile of the real board, its group in this view. */
  groupOf: Uint8Array;
  /** For each way on the real board, the way in this view. */
  ways: Uint8Array;
}

/** A group's state fits one integer: 6 bits of distance, 15 of shape and 10 of order. */
export const pack = (distance: number, shape: number, order: number): number =>
  (distance << 25) | (shape << 10) | order;

/** A square board and its mirror image need equally many moves, so the same tables give two bounds. */
export function viewOf(board: Board, tables: PatternTables, mirrored: boolean): PatternView {
  const { columns } = board;
  const { groups, distances, starts, orderCount } = tables;
  const image = (cell: number): number =>
    mirrored ? (cell % columns) * columns + Math.floor(cell / columns) : cell;
  const { tiles } = mirrored ? mirror(board) : board;
  let bound = 0;
  const states = Int32Array.from(groups, (group, index) => {
    const [shape, order] = tables.locate(tiles, group);
    const distance = distances[starts[index] + shape * orderCount + order];
    bound += distance;
    return pack(distance, shape, order);
  });
  return {
    states,
    bound,
    groupOf: Uint8Array.from(tiles, (_, tile) =>
      groups.findIndex((group) => group.includes(image(tile - 1) + 1)),
    ),
    ways: new Uint8Array(64).map((_, way) => image(way >> 2) * 4 + ((way & 3) ^ (mirrored ? 2 : 0))),
  };
}
