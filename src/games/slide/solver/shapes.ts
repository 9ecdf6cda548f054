import { range } from '../../../core/range.js';
import type { Board } from '../engine/board.js';
import { sourcesOf } from './grid.js';
import type { Work } from './work.js';

/**
 * Every way that a group of tiles can lie on a board of at most 16 cells, in two parts. The *shape* is which
 * cells they fill and which pocket between them holds the gap. The *order* is how they read, row by row.
 * A move changes the shape in the same way whatever the order, so it is worked out once for all of them.
 */
export interface Shapes {
  /** Shapes are numbered from 1, smaller groups first. For each size of group: one past its last shape. */
  ends: number[];
  orderCount: number;
  /** At `shape * 64 + way`: `next shape * 64 + shift`, or -1 if no tile of the group moves. */
  links: Int32Array;
  /** At `shift * orderCount + order`: the next order. A shift takes one tile to another place in the order. */
  shifts: Uint16Array;
  /** Where the tiles of `group`, which is sorted, lie on a board. */
  locate(tiles: number[], group: number[]): [shape: number, order: number];
}

const countBits = (bits: number): number => bits && 1 + countBits(bits & (bits - 1));

const permutations = (items: number[]): number[][] =>
  items.length
    ? items.flatMap((first) =>
        permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      )
    : [[]];

/** A permutation's index in the list that `permutations` makes. */
function rank(order: number[]): number {
  let index = 0;
  for (let i = 0; i < order.length; i++) {
    index *= order.length - i;
    for (let later = i + 1; later < order.length; later++) if (order[later] < order[i]) index++;
  }
  return index;
}

function* listShifts(orders: number[][]): Work<Uint16Array> {
  const size = orders[0].length;
  const shifts = new Uint16Array(size * size * orders.length);
  for (const shift of range(size * size)) {
    const places = range(size);
    places.splice(shift % size, 0, ...places.splice(Math.floor(shift / size), 1));
    shifts.set(
      orders.map((order) => rank(places.map((place) => order[place]))),
      shift * orders.length,
    );
    yield 0;
  }
  return shifts;
}

export function* listShapes(board: Board, sizes: number[]): Work<Shapes> {
  const largest = Math.max(...sizes);
  const cells = board.tiles.length;
  const sources = sourcesOf(board);
  /** For each shape, its filled cells as bits. */
  const fills = [0];
  /** At `filled * 16 + gap`, the shape, or 0 for none. */
  const shapeAt = new Uint16Array(16 << cells);

  function floodPocket(filled: number, cell: number): void {
    if (cell < 0 || (filled >> cell) & 1 || shapeAt[filled * 16 + cell]) return;
    shapeAt[filled * 16 + cell] = fills.length - 1;
    for (let move = 0; move < 4; move++) floodPocket(filled, sources[cell * 4 + move]);
  }

  function addShapes(filled: number): void {
    for (let gap = 0; gap < cells; gap++) {
      if ((filled >> gap) & 1 || shapeAt[filled * 16 + gap]) continue;
      fills.push(filled);
      floodPocket(filled, gap);
    }
  }

  const ends: number[] = [];
  for (const size of new Set([...sizes].sort())) {
    for (let filled = 0; filled < 1 << cells; filled++) {
      if (filled % 256 === 0) yield 0;
      if (countBits(filled) === size) addShapes(filled);
    }
    ends[size] = fills.length;
  }

  const links = new Int32Array(fills.length * 64).fill(-1);
  const placeOf = (filled: number, cell: number): number => countBits(filled & ((1 << cell) - 1));

  function link(filled: number, shape: number): void {
    sources.forEach((source, way) => {
      const gap = way >> 2;
      if (source < 0 || !((filled >> source) & 1) || shapeAt[filled * 16 + gap] !== shape) return;
      const next = filled ^ (1 << source) ^ (1 << gap);
      const shift = placeOf(filled, source) * largest + placeOf(next, gap);
      links[shape * 64 + way] = shapeAt[next * 16 + source] * 64 + shift;
    });
  }

  for (let shape = 1; shape < fills.length; shape++) {
    if (shape % 64 === 0) yield 0;
    link(fills[shape], shape);
  }

  const orders = permutations(range(largest));
  const shifts = yield* listShifts(orders);
  return {
    ends,
    orderCount: orders.length,
    links,
    shifts,
    locate(tiles, group) {
      const filled = group.reduce((bits, tile) => bits | (1 << tiles.indexOf(tile)), 0);
      // A smaller group is ordered as if it were followed by tiles that never move.
      const order = [
        ...tiles.filter((tile) => group.includes(tile)),
        ...Array(largest - group.length).fill(cells),
      ];
      return [shapeAt[filled * 16 + tiles.indexOf(0)], rank(order)];
    },
  };
}
