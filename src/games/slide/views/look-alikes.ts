import { range } from '../../../core/range.js';
import type { Board } from '../engine/board.js';
import { coverOf } from './cover.js';

/** Each tile is compared as a square of this many pixels a side. */
const SAMPLE = 8;
/** Scaling down bleeds the neighbours' colours into this many pixels at each edge, which are left out. */
const MARGIN = 2;
const SIDE = SAMPLE + 2 * MARGIN;
/** Tiles are told apart if one channel of one pixel differs by more than this. */
const TOLERANCE = 28;

/** For each tile, whether another looks like it. Throws if the browser keeps the pixels from us. */
export function findLookAlikes(image: HTMLImageElement, board: Board): boolean[] {
  const { columns, rows } = board;
  const { left, top, width, height } = coverOf(image, board);
  const context = new OffscreenCanvas(columns * SIDE, rows * SIDE).getContext('2d', {
    willReadFrequently: true,
  })!;
  // The same backing as on the board.
  context.fillStyle = '#fff';
  context.scale(SIDE, SIDE);
  context.fillRect(0, 0, columns, rows);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, left, top, width, height);
  const tiles = range(columns * rows - 1).map(
    (home) =>
      context.getImageData(
        (home % columns) * SIDE + MARGIN,
        Math.floor(home / columns) * SIDE + MARGIN,
        SAMPLE,
        SAMPLE,
      ).data,
  );
  return tiles.map((tile) =>
    tiles.some(
      (other) => other !== tile && other.every((value, at) => Math.abs(value - tile[at]) <= TOLERANCE),
    ),
  );
}
