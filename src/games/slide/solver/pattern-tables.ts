import { indexed } from '../../../core/range.js';
import { solvedTiles, type Board } from '../engine/board.js';
import { listShapes, type Shapes } from './shapes.js';
import { stretch, type Work } from './work.js';

/** For each group of tiles, how many moves of its own it needs to get home, whatever the others are. */
export interface PatternTables extends Shapes {
  groups: number[][];
  /** At `starts[group] + shape * orderCount + order`. */
  distances: Int8Array;
  /** The second bit of each distance, packed. These fit the CPU's cache far better. See `distanceAfter`. */
  digest: Int32Array;
  starts: Int32Array;
}

const UNREACHED = 127;
const SHAPES_PER_STEP = 32;
const DIGESTED_PER_STEP = 1 << 16;

/** A breadth-first search back from home. It takes a shape at a time, which keeps it in the CPU's cache. */
function* measure(distances: Int8Array, shapes: Shapes, [homeShape, homeOrder]: number[]): Work<void> {
  const { orderCount, links, shifts } = shapes;
  /** For each shape, the greatest distance that any of its orders was given. */
  const farthest = new Int8Array(distances.length / orderCount).fill(-1);
  const frontier = new Uint16Array(orderCount + 1);

  function spread(shape: number, distance: number): number {
    let count = 0;
    for (let order = 0, at = shape * orderCount; order < orderCount; order++, at++) {
      frontier[count] = order;
      count += +(distances[at] === distance);
    }
    for (let way = 0; count && way < 64; way++) {
      const link = links[shape * 64 + way];
      if (link < 0) continue;
      const next = (link >> 6) * orderCount;
      const shift = (link & 63) * orderCount;
      for (let i = 0; i < count; i++) {
        const at = next + shifts[shift + frontier[i]];
        // The lesser of the two, without a branch that the CPU could not predict.
        const excess = distances[at] - distance - 1;
        distances[at] = distance + 1 + (excess & (excess >> 31));
      }
      farthest[link >> 6] = distance + 1;
    }
    return count;
  }

  distances[homeShape * orderCount + homeOrder] = farthest[homeShape] = 0;
  for (let distance = 0, reached = 0, spreads = 0; farthest.includes(distance); distance++) {
    for (let shape = farthest.indexOf(distance); shape >= 0; shape = farthest.indexOf(distance, shape + 1)) {
      reached += spread(shape, distance);
      if (++spreads % SHAPES_PER_STEP === 0) yield reached / distances.length;
    }
  }
}

function digestRun(digest: Int32Array, distances: Int8Array, from: number): void {
  const to = Math.min(from + DIGESTED_PER_STEP, distances.length);
  for (let at = from; at < to; at++) digest[at >> 5] |= ((distances[at] >> 1) & 1) << (at & 31);
}

/** A move takes its group one nearer or one farther, and those two distances differ in their second bit. */
export const distanceAfter = (before: number, digest: Int32Array, at: number): number =>
  before + 1 - (((before + 1) ^ ((digest[at >> 5] >> (at & 31)) << 1)) & 2);

/** Builds a table for each group. No tile is in two groups, so their distances add up to a lower bound. */
export function* buildTables(board: Board, groups: number[][]): Work<PatternTables> {
  const sizes = groups.map((group) => group.length);
  const shapes = yield* listShapes(board, sizes);
  const starts = new Int32Array(groups.length + 1);
  sizes.forEach((size, index) => (starts[index + 1] = starts[index] + shapes.ends[size] * shapes.orderCount));
  const distances = new Int8Array(starts[groups.length]);
  for (const [index, group] of indexed(groups)) {
    const [start, end] = starts.subarray(index);
    const home = shapes.locate(solvedTiles(board.tiles.length), group);
    const work = measure(distances.subarray(start, end).fill(UNREACHED), shapes, home);
    yield* stretch(start / distances.length, end / distances.length, work);
  }
  const digest = new Int32Array(Math.ceil(distances.length / 32));
  for (let from = 0; from < distances.length; from += DIGESTED_PER_STEP) {
    digestRun(digest, distances, from);
    yield 1;
  }
  return { ...shapes, groups, distances, digest, starts };
}
