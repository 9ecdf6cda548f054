import type { Board } from '../engine/board.js';

// These weights, and the ones in `cost`, were tuned on random boards.
const TARGET_WEIGHT = 3;
const CONFLICT_COST = 24;

/** It grows with the square, so that no tile is left far behind to be fetched in a long trip of its own. */
const cost = (dx: number, dy: number): number => (dx || dy) && 3 * (dx * dx + dy * dy) + 5 * (dx + dy) - 4;

/**
 * Guesses how far a position is from having its first `targets` tiles home; lower is better. The other tiles
 * count too, though less, so that they drift homeward on the way.
 */
export class Scoring {
  /** At `tile * cells + cell`. */
  private readonly costs: Int16Array;
  private readonly xs: Int8Array;
  private readonly ys: Int8Array;
  private readonly cells: number;
  private readonly columns: number;

  constructor({ columns, tiles }: Board, targets: number) {
    const cells = (this.cells = tiles.length);
    const xs = (this.xs = Int8Array.from(tiles, (_, cell) => cell % columns));
    const ys = (this.ys = Int8Array.from(tiles, (_, cell) => cell / columns));
    const costs = (this.costs = new Int16Array(cells * cells));
    this.columns = columns;
    for (let home = 0; home < cells - 1; home++) {
      const weight = home < targets && targets < cells - 1 ? TARGET_WEIGHT : 1;
      for (let cell = 0; cell < cells; cell++) {
        costs[(home + 1) * cells + cell] =
          weight * cost(Math.abs(xs[cell] - xs[home]), Math.abs(ys[cell] - ys[home]));
      }
    }
  }

  /** How the score changes when a tile slides. The position's cells begin at `tiles[start]`. */
  change(tiles: Uint8Array, start: number, from: number, to: number): number {
    const { costs, cells, xs, ys, columns } = this;
    const tile = tiles[start + from];
    const change = costs[tile * cells + to] - costs[tile * cells + from];

    // Two tiles conflict if both are in their home row or column, but the wrong way round. That changes only
    // when the tile enters or leaves such a line.
    const vertical = xs[from] === xs[to];
    const lines = vertical ? ys : xs;
    const home = lines[tile - 1];
    if (home !== lines[from] && home !== lines[to]) return change;
    const cell = home === lines[to] ? to : from;
    const first = vertical ? home * columns : home;
    const end = vertical ? first + columns : cells;
    let conflicts = 0;
    for (let at = first; at < end; at += vertical ? 1 : columns) {
      const other = tiles[start + at];
      if (other && lines[other - 1] === home && other < tile !== at < cell) conflicts++;
    }
    return change + (cell === to ? conflicts : -conflicts) * CONFLICT_COST;
  }
}
