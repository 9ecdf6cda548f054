import type { Board } from '../engine/board.js';
import type { Bound } from './deepening.js';
import { manhattan, sourcesOf, stepsHome } from './grid.js';

/** Each tile's distance from home, summed. It is weak, but fits any board and is ready at once. */
export class ManhattanBound implements Bound {
  /** The sum after each move made so far. */
  private readonly sums: number[];
  private readonly sources: Int8Array;
  private readonly cells: number;
  private readonly steps: Uint8Array;

  constructor(board: Board) {
    const cells = (this.cells = board.tiles.length);
    this.sums = [manhattan(board)];
    this.sources = sourcesOf(board);
    this.steps = new Uint8Array(cells * cells).map((_, at) =>
      stepsHome(board, Math.floor(at / cells), at % cells),
    );
  }

  tryMove(tile: number, gap: number, move: number, allowance: number): boolean {
    const { sums, steps } = this;
    const row = tile * this.cells;
    const sum = sums[sums.length - 1] + steps[row + gap] - steps[row + this.sources[gap * 4 + move]];
    if (sum > allowance) return false;
    sums.push(sum);
    return true;
  }

  undo(): void {
    this.sums.pop();
  }
}
