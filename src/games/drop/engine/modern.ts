import { shuffle } from '../../../core/random.js';
import { modernScorer } from './modern-scoring.js';
import { boxOf, KINDS, moved, outlineOf, tabulate, turned, type Cell } from './pieces.js';
import { ACTIONS, type Rules } from './rules.js';
import { fits } from './well.js';

/** (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, in microseconds. A table is the same in every browser. */
const FALL_INTERVALS = [
  1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218, 18153, 11439,
  7059, 4264, 2520, 1457, 824,
];

// The Super Rotation System's offsets for a clockwise turn out of rotations 0 to 3, with y upward.
// prettier-ignore
const KICKS: Cell[][] = [
  [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[1, 0], [1, -1], [0, 2], [1, 2]],
  [[1, 0], [1, 1], [0, -2], [1, -2]],
  [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
// prettier-ignore
const I_KICKS: Cell[][] = [
  [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[1, 0], [-2, 0], [1, -2], [-2, 1]],
];

/** By rotation, the offsets of a clockwise, a half and an anticlockwise turn, with y downward. */
const offsetsOf = (table: Cell[][]): Cell[][][] =>
  table.map((clockwise, rotation) =>
    [
      clockwise.map(([x, y]) => [x, 0 - y]),
      [[0, -1]],
      // An anticlockwise turn undoes the clockwise one out of the rotation before.
      table.at(rotation - 1)!.map(([x, y]) => [0 - x, y]),
    ].map((offsets) => [[0, 0], ...offsets] as Cell[]),
  );

const kicks = offsetsOf(KICKS);
const iKicks = offsetsOf(I_KICKS);
const shapes = tabulate((kind, rotation) => turned(outlineOf(kind), boxOf(kind), rotation));

export const modern: Rules = {
  actions: ACTIONS,
  shapes,
  hiddenRows: 20,
  previews: 5,
  lockDelay: 500,
  rowPoints: 1,
  countsProgress: true,
  hasGarbage: true,
  spawn(kind, well) {
    const piece = { kind, rotation: 0, shape: shapes[kind][0], x: (well.columns - boxOf(kind)) >> 1, y: -2 };
    return fits(well, piece) && fits(well, piece, 0, 1) ? moved(piece, 0, 1) : piece;
  },
  kicks: ({ kind, rotation }, turns) => (kind === 'I' ? iKicks : kicks)[rotation][turns - 1],
  deal: (random) => shuffle([...KINDS], random),
  look: (kind) => KINDS.indexOf(kind),
  fallInterval: (level) => FALL_INTERVALS[level - 1] ?? 0,
  levelsGained: (_score, lines) => Math.floor(lines / 10),
  scorer: modernScorer,
};

/** Revision 0, by which version 1 replays and saved games are played. */
export const firstModern: Rules = { ...modern, countsProgress: false, hasGarbage: false };
