import type { DropHappening } from '../../../engine/happenings.js';
import { cellsOf, moved } from '../../../engine/pieces.js';
import { depthBelow, GARBAGE, settle, type Well } from '../../../engine/well.js';
import type { Side } from '../../../views/well-view.js';

const garbageIn = ({ lines }: Well): number => lines.filter((line) => line.includes(GARBAGE)).length;
const shapeOf = (lines: string[]): string => lines.join('').replace(/[^.]/g, '#');

/** The host sends only pictures of a remote well. This tells what happened between two, as far as they show it. */
export function inferHappenings(before: Side, after: Side): DropHappening[] {
  const { well, piece, look } = before;
  const rows = Math.max(0, garbageIn(after.well) - garbageIn(well));
  const rise: DropHappening[] = rows ? [{ type: 'garbage-risen', rows, isInternal: true }] : [];
  if (!piece) return rise;
  const cells = cellsOf(moved(piece, 0, depthBelow(well, piece)));
  const [{ lines, hiddenRows }, clearedRows] = settle(well, cells, look);
  const seen = after.well.lines.slice(hiddenRows, lines.length - rows);
  if (shapeOf(lines.slice(hiddenRows + rows)) !== shapeOf(seen)) return rise;
  const count = clearedRows.length;
  // What the clear earned is not known.
  const clear = {
    type: 'lines-cleared',
    count,
    clearedRows,
    points: 0,
    score: 0,
    level: 0,
    lines: 0,
  } as const;
  return [
    { type: 'move', action: 'drop' },
    { type: 'piece-locked', kind: piece.kind, cells },
    ...(count ? [clear] : rise),
  ];
}
