import { range } from '../../core/range.js';
import type { Board } from '../engine/board.js';
import type { Bound } from './deepening.js';
import { mirror } from './grid.js';
import type { PatternTable } from './pattern-tables.js';

/** Room for more moves than any board of 16 cells needs. */
const MAX_DEPTH = 128;

/** The sum of the pattern tables' distances for one view of the board. */
class PatternSum implements Bound {
  private sum = 0;
  private top = 0;
  private readonly groupOf: Uint8Array;
  /** For each group: its shape, order and distance. */
  private readonly states: Int32Array;
  /** The states that moves replaced. */
  private readonly trail = new Int32Array(MAX_DEPTH * 3);

  constructor(
    { tiles }: Board,
    private readonly tables: PatternTable[],
  ) {
    this.groupOf = Uint8Array.from(tiles, (_, tile) => tables.findIndex(({ group }) => group.includes(tile)));
    this.states = Int32Array.from(
      tables.flatMap(({ locate, group, distances, orderCount }) => {
        const [shape, order] = locate(tiles, group);
        const distance = distances[shape * orderCount + order];
        this.sum += distance;
        return [shape, order, distance];
      }),
    );
  }

  tryMove(tile: number, gap: number, move: number, allowance: number): boolean {
    const { states, trail } = this;
    const { links, shifts, distances, orderCount } = this.tables[this.groupOf[tile]];
    const at = this.groupOf[tile] * 3;
    const link = links[states[at] * 64 + gap * 4 + move];
    const order = shifts[(link & 63) * orderCount + states[at + 1]];
    const distance = distances[(link >> 6) * orderCount + order];
    const sum = this.sum + distance - states[at + 2];
    if (sum > allowance) return false;
    const { top } = this;
    trail[top] = states[at];
    trail[top + 1] = states[at + 1];
    trail[top + 2] = states[at + 2];
    states[at] = link >> 6;
    states[at + 1] = order;
    states[at + 2] = distance;
    this.top = top + 3;
    this.sum = sum;
    return true;
  }

  undo(tile: number): void {
    const { states, trail } = this;
    const at = this.groupOf[tile] * 3;
    const top = (this.top -= 3);
    this.sum += trail[top + 2] - states[at + 2];
    states[at] = trail[top];
    states[at + 1] = trail[top + 1];
    states[at + 2] = trail[top + 2];
  }
}

/** A square board and its mirror image need equally many moves, so the same tables give two bounds. */
class MirroredSum implements Bound {
  private readonly direct: PatternSum;
  private readonly mirrored: PatternSum;
  private readonly cellImages: Uint8Array;

  constructor(board: Board, tables: PatternTable[]) {
    const { columns, tiles } = board;
    this.direct = new PatternSum(board, tables);
    this.mirrored = new PatternSum(mirror(board), tables);
    this.cellImages = Uint8Array.from(
      range(tiles.length),
      (cell) => (cell % columns) * columns + Math.floor(cell / columns),
    );
  }

  tryMove(tile: number, gap: number, move: number, allowance: number): boolean {
    const { direct, cellImages } = this;
    if (!direct.tryMove(tile, gap, move, allowance)) return false;
    if (this.mirrored.tryMove(cellImages[tile - 1] + 1, cellImages[gap], move ^ 2, allowance)) return true;
    direct.undo(tile);
    return false;
  }

  undo(tile: number): void {
    this.direct.undo(tile);
    this.mirrored.undo(this.cellImages[tile - 1] + 1);
  }
}

export const patternBound = (board: Board, tables: PatternTable[]): Bound =>
  new (board.columns === board.rows ? MirroredSum : PatternSum)(board, tables);
