import { range } from '../../../core/range.js';

/** `tiles` lists the board row by row, with 0 for the gap. */
export interface Board {
  columns: number;
  rows: number;
  tiles: number[];
}

/** The ways a tile can go. Replays hold these indexes, and `index ^ 1` is the opposite way. */
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const opposite = (direction: Direction): Direction => DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 1];

export const solvedTiles = (count: number): number[] => range(count).map((cell) => (cell + 1) % count);

export const isSolved = ({ tiles }: Board): boolean =>
  tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);

/** The number of single steps between two cells. */
export const distance = ({ columns }: Board, from: number, to: number): number =>
  Math.abs((from % columns) - (to % columns)) +
  Math.abs(Math.floor(from / columns) - Math.floor(to / columns));

/** The cell `steps` away in a direction, or -1 past an edge. */
export function cellAfter({ columns, rows }: Board, cell: number, direction: Direction, steps = 1): number {
  const x = (cell % columns) + (direction === 'right' ? steps : direction === 'left' ? -steps : 0);
  const y = Math.floor(cell / columns) + (direction === 'down' ? steps : direction === 'up' ? -steps : 0);
  return x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : -1;
}

/** A push of `count` tiles toward the gap. */
export interface Slide {
  direction: Direction;
  count: number;
}

/** The slide that moves the tile in `cell`, if it is in line with the gap. */
export function slideFrom(board: Board, cell: number): Slide | undefined {
  const gap = board.tiles.indexOf(0);
  const count = distance(board, cell, gap);
  const direction = DIRECTIONS.find((way) => cellAfter(board, cell, way, count) === gap);
  return board.tiles[cell] && direction ? { direction, count } : undefined;
}

/** Each move swaps two cells and takes the gap one step, so the two parities must agree. */
export function isSolvable(board: Board): boolean {
  const { length } = board.tiles;
  const homes = board.tiles.map((tile) => (tile || length) - 1);
  let parity = distance(board, board.tiles.indexOf(0), length - 1);
  homes.forEach((home, cell) => (parity += homes.slice(cell).filter((later) => later < home).length));
  return parity % 2 === 0;
}
