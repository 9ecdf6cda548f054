import { range } from '../../core/range.js';
import type { Board } from '../engine/board.js';

/** Each tile is compared as a square of this many pixels a side. */
const SAMPLE = 8;
/** Scaling down bleeds the neighbours' colours into this many pixels at each edge, which are left out. */
const MARGIN = 2;
const SIDE = SAMPLE + 2 * MARGIN;
/** Tiles are told apart if one channel of one pixel differs by more than this. */
const TOLERANCE = 28;

/** For each tile, whether another looks like it. Throws if the browser keeps the pixels from us. */
export function findLookAlikes(image: HTMLImageElement, { columns, rows }: Board): boolean[] {
  const width = columns * SIDE;
  const height = rows * SIDE;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  // The same crop and backing as on the board.
  const scale = Math.max(width / image.width, height / image.height);
  const [drawnWidth, drawnHeight] = [image.width * scale, image.height * scale];
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (width - drawnWidth) / 2, (height - drawnHeight) / 2, drawnWidth, drawnHeight);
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
