import type { Board } from '../engine/board.js';

/** Measured in cells from the board's corner. */
export interface Point {
  x: number;
  y: number;
}

/** `box` is the board's place on screen, which a scaled ancestor changes. */
export const pointOn = (
  box: DOMRect,
  { columns, rows }: Board,
  { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>,
): Point => ({
  x: ((clientX - box.left) / box.width) * columns,
  y: ((clientY - box.top) / box.height) * rows,
});

/** -1 outside the board. */
export const cellAt = ({ columns, rows }: Board, { x, y }: Point): number =>
  x >= 0 && x < columns && y >= 0 && y < rows ? Math.floor(y) * columns + Math.floor(x) : -1;

/** The cell whose element an event came from, or -1. */
export const cellOf = ({ target }: Event): number =>
  Number((target as Element).closest('[role=gridcell]')?.id.slice(1) ?? -1);
