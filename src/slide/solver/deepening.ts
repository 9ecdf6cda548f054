import type { Board } from '../engine/board.js';
import { manhattan, sourcesOf, type Moves } from './grid.js';
import type { Work } from './work.js';

/** A lower bound on the moves that are left, which follows the search as it goes. */
export interface Bound {
  /** Makes the move, unless more than `allowance` moves would be needed after it. */
  tryMove(tile: number, gap: number, move: number, allowance: number): boolean;
  /** Takes back the last move made, which was of this tile. */
  undo(tile: number): void;
}

const NODES_PER_STEP = 20_000;

/** A depth-first search for a solution of exactly `length` moves. It keeps its own stack, so it can pause. */
class Descent {
  /** The moves that led here, and then the next one to try. */
  readonly moves: Int32Array;
  depth = 0;
  nodes = 0;
  private readonly gaps: Int32Array;
  private readonly tiles: Int32Array;
  private readonly sources: Int8Array;

  constructor(
    board: Board,
    private readonly bound: Bound,
    private readonly length: number,
  ) {
    this.moves = new Int32Array(length + 1);
    this.gaps = new Int32Array(length + 1).fill(board.tiles.indexOf(0));
    this.tiles = Int32Array.from(board.tiles);
    this.sources = sourcesOf(board);
  }

  /** Searches on for a while. Afterwards `depth` is `length` at a solution, and -1 if there is none. */
  step(): void {
    const { moves, gaps, tiles, sources, bound, length } = this;
    let { depth } = this;
    let move = moves[depth];
    let gap = gaps[depth];
    let back = depth ? moves[depth - 1] ^ 1 : -1;
    let nodes = 0;
    while (nodes < NODES_PER_STEP && depth < length) {
      if (move < 4) {
        const source = sources[gap * 4 + move];
        if (source >= 0 && move !== back) {
          nodes++;
          if (bound.tryMove(tiles[source], gap, move, length - depth - 1)) {
            tiles[gap] = tiles[source];
            moves[depth++] = move;
            gaps[depth] = gap = source;
            back = move ^ 1;
            move = -1;
          }
        }
        move++;
      } else {
        if (--depth < 0) break;
        bound.undo((tiles[gap] = tiles[gaps[depth]]));
        gap = gaps[depth];
        move = moves[depth] + 1;
        back = depth ? moves[depth - 1] ^ 1 : -1;
      }
    }
    moves[Math.max(depth, 0)] = move;
    this.depth = depth;
    this.nodes += nodes;
  }
}

/**
 * Iterative-deepening A*. Finds a shortest solution, or nothing if that takes more than `maxNodes`. A `known`
 * solution spares it the last and largest round: once all shorter lengths have failed, that one is shortest.
 */
export function* findShortest(
  board: Board,
  bound: Bound,
  maxNodes: number,
  known?: Moves,
): Work<Moves | undefined> {
  let nodes = 0;
  for (let length = manhattan(board); length !== known?.length; length += 2) {
    const descent = new Descent(board, bound, length);
    while (descent.depth >= 0) {
      if (descent.depth === length) return [...descent.moves.subarray(0, length)];
      if (nodes + descent.nodes > maxNodes) return;
      descent.step();
      // Most searches end far below the cap, so the early nodes count for more.
      yield ((nodes + descent.nodes) / maxNodes) ** 0.3;
    }
    nodes += descent.nodes;
  }
  return known;
}
