// Sizes labels to fit their tiles. Every length here is a part of a tile's shorter side, so the result holds at any scale.

import type { Board } from '../engine/board.js';
import { contextOf } from './thumbnail.js';

const LARGEST = 0.46;
/** Short labels stay this large, however long the others are. */
const COMFORTABLE = 0.16;
/** A word is broken sooner than made smaller than this part of the board's width, which is 9 px on a small phone. */
const SMALLEST_WHOLE = 0.03;
const LINE_HEIGHT = 1.15;
/** What the gutter and the padding leave of each side. */
const MARGIN = 0.17;
/** A line may end after a space or a hyphen, and on either side of an ideograph. */
const PIECE = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]\p{P}*|[^\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}-]+-?\s?|.\s?/gu;

/** `widths` are those of the pieces. One that is longer than a line starts a line, and is broken. */
function countLines(widths: number[], room: number): number {
  let lines = 1;
  let used = 0;
  for (const width of widths) {
    if (used && used + width > room) [lines, used] = [lines + 1, 0];
    for (used += width; used > room; used -= room * 0.85) lines++;
  }
  return lines;
}

/** The font size for each label, on a board of this width for its height. */
export function sizeLabels(
  labels: readonly string[],
  { columns, rows }: Board,
  shape: number,
  fontFamily: string,
): number[] {
  const tileShape = (shape * rows) / columns;
  const smallestWhole = SMALLEST_WHOLE * columns * Math.max(1, tileShape);
  const width = Math.max(1, tileShape) - MARGIN;
  const height = Math.max(1, 1 / tileShape) - MARGIN;
  const ruler = Object.assign(contextOf(1, 1), { font: `700 100px ${fontFamily}` });
  const fits = labels.map((label) => {
    const widths = label.match(PIECE)!.map((piece) => ruler.measureText(piece).width / 100);
    const whole = width / Math.max(...widths);
    let size = Math.min(LARGEST, Math.max(whole * 0.99, smallestWhole));
    while (countLines(widths, width / size) * LINE_HEIGHT * size > height) size *= 0.95;
    return size;
  });
  // One size for all looks best, unless one long label would make all the others tiny.
  const median = [...fits].sort((one, other) => one - other)[fits.length >> 1];
  const common = Math.max(Math.min(...fits), median * 0.7, COMFORTABLE);
  return fits.map((size) => Math.min(size, common));
}
