import type { Random } from '../../../core/random.js';
import type { Cell, Kind, Piece, Shapes } from './pieces.js';
import type { Well } from './well.js';

/** Replays hold these indexes. */
export const ACTIONS = ['left', 'right', 'down', 'drop', 'cw', 'ccw', 'flip', 'hold'] as const;
export type Action = (typeof ACTIONS)[number];

export type Spin = 'mini' | 'full' | null;

/** A piece that came to rest, and what it did. */
export interface Lock {
  piece: Piece;
  /** If the piece's last movement was a turn: the index of the kick that it used. */
  kick?: number;
  before: Well;
  after: Well;
  count: number;
  level: number;
}

/** What a lock earned. All but `points` belong to the modern rules. */
export interface Award {
  points: number;
  spin?: Spin;
  combo?: number;
  backToBack?: boolean;
  allClear?: boolean;
  /** Rows of garbage. A scorer gives all that the clear is worth, and the game what is left after cancelling. */
  attack?: number;
}

/** All that differs between the rule sets. */
export interface Rules {
  actions: readonly Action[];
  shapes: Shapes;
  hiddenRows: number;
  previews: number;
  /** Milliseconds at rest before a piece locks. With 0 it locks when a step down is blocked. */
  lockDelay: number;
  /** Points for each row of `down`. A `drop` earns twice as many. */
  rowPoints: number;
  /** Whether only a new lowest row earns those points, and gives the piece its whole lock delay again. */
  countsProgress: boolean;
  /** Whether garbage is sent and received. */
  hasGarbage: boolean;
  /** Where the box of a new piece starts. It need not fit. */
  spawn(kind: Kind, well: Well): Piece;
  /** The offsets that a turn tries, in order, with y downward. */
  kicks(piece: Piece, turns: number): Cell[];
  /** The next run of random pieces. */
  deal(random: Random): Kind[];
  /** Picks one of the seven block patterns. */
  look(kind: Kind, random: Random): number;
  /** Microseconds a row; 0 is instant. */
  fallInterval(level: number, locked: number): number;
  levelsGained(score: number, lines: number): number;
  /** Makes a scorer for one game. It may remember earlier locks. */
  scorer(): (lock: Lock) => Award;
}
