import type { Board } from '../engine/board.js';

/** Where a picture lies when it is centred and just covers the board, measured in cells. */
export function coverOf(
  image: HTMLImageElement,
  { columns, rows }: Board,
): { left: number; top: number; width: number; height: number } {
  // A drawing with no size of its own takes the board's shape.
  const shape = image.width / image.height || columns / rows;
  const width = Math.max(columns, rows * shape);
  const height = width / shape;
  return { left: (columns - width) / 2, top: (rows - height) / 2, width, height };
}
