// Deals and checks boards with none of the solver's code, so that a fault there cannot hide itself.
import { seededRandom } from '../../../dist/esm/core/random.js';

const STEPS = { U: [0, 1], D: [0, -1], L: [1, 0], R: [-1, 0] };

export const rowsOf = (text) => text.split('/').map((row) => row.split(' ').map(Number));

export const solvedRows = (columns, rows) =>
  Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => (y * columns + x + 1) % (columns * rows)),
  );

/** Moves a tile into the gap, in place. Returns whether there was one to move that way. */
export function slide(rows, letter) {
  const y = rows.findIndex((row) => row.includes(0));
  const x = rows[y].indexOf(0);
  const [dx, dy] = STEPS[letter];
  const tile = rows[y + dy]?.[x + dx];
  if (tile) [rows[y][x], rows[y + dy][x + dx]] = [tile, 0];
  return Boolean(tile);
}

/** Whether every move of the path is legal, and the last leaves the board solved. */
export function solves(start, path) {
  const rows = structuredClone(start);
  return (
    [...path].every((letter) => slide(rows, letter)) &&
    `${rows}` === `${solvedRows(rows[0].length, rows.length)}`
  );
}

/** After how many of the path's moves the labels first read as in the solved board, or -1 if they never do. */
export function movesToRead(start, path, labels) {
  const rows = structuredClone(start);
  const reading = (board) => `${board.flat().map((tile) => labels[tile - 1])}`;
  const goal = reading(solvedRows(rows[0].length, rows.length));
  return ['', ...path].findIndex((letter) => (!letter || slide(rows, letter)) && reading(rows) === goal);
}

/** The board after a random walk from home that never steps straight back. */
export function walk(columns, rows, length, seed) {
  const random = seededRandom(`${seed}`);
  const board = solvedRows(columns, rows);
  for (let made = 0, last = -1; made < length;) {
    const move = random(4);
    if (move !== (last ^ 1) && slide(board, 'UDLR'[move])) [made, last] = [made + 1, move];
  }
  return board;
}

/** A thoroughly mixed board. */
export const mixed = (columns, rows, seed) =>
  walk(columns, rows, 5 * (columns * rows) ** 2 + (seed % 2), seed);

export const SIZES = Array.from({ length: 64 }, (_, index) => [3 + (index % 8), 3 + (index >> 3)]);

/** A board as the solver's inner parts take it. */
export const boardOf = (rows) => ({ columns: rows[0].length, rows: rows.length, tiles: rows.flat() });

export const spell = (moves) => moves.map((move) => 'UDLR'[move]).join('');

/** Runs one of the solver's generators to its end. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
