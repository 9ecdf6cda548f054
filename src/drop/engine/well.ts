import { cellsOf, type Piece } from './pieces.js';

/** The locked blocks. A well never changes: locking a piece makes a new one. */
export interface Well {
  columns: number;
  /** How many of `lines` lie above the visible well. */
  hiddenRows: number;
  /** Top first. `.` is empty, and any other character is a block's look. */
  lines: string[];
}

const padded = (lines: string[], columns: number, height: number): string[] => [
  ...Array<string>(height - lines.length).fill('.'.repeat(columns)),
  ...lines,
];

export const createWell = (columns: number, rows: number, hiddenRows: number, board?: string): Well => ({
  columns,
  hiddenRows,
  lines: padded(board?.split('/') ?? [], columns, hiddenRows + rows),
});

export const visibleLines = ({ lines, hiddenRows }: Well): string[] => lines.slice(hiddenRows);

/** Walls, floor and ceiling are not free. */
export const isFree = ({ lines, hiddenRows }: Well, x: number, y: number): boolean =>
  lines[y + hiddenRows]?.[x] === '.';

export const isEmpty = ({ lines }: Well): boolean => lines.every((line) => !/[^.]/.test(line));

/** Whether the piece fits, moved by `dx` and `dy`. */
export const fits = (well: Well, { shape, x, y }: Piece, dx = 0, dy = 0): boolean =>
  shape.every((cell) => isFree(well, x + dx + cell[0], y + dy + cell[1]));

/** How many rows the piece can fall. */
export function depthBelow(well: Well, piece: Piece): number {
  let depth = 0;
  while (fits(well, piece, 0, depth + 1)) depth++;
  return depth;
}

/** Locks a piece and takes out the full rows. Returns the new well, and the y that those rows had. */
export function settle(well: Well, piece: Piece, look: string): [Well, number[]] {
  const { columns, hiddenRows } = well;
  const lines = [...well.lines];
  const cleared: number[] = [];
  for (const [x, y] of cellsOf(piece)) {
    const line = lines[y + hiddenRows];
    lines[y + hiddenRows] = line.slice(0, x) + look + line.slice(x + 1);
    if (!lines[y + hiddenRows].includes('.')) cleared.push(y);
  }
  const kept = cleared.length ? lines.filter((line) => line.includes('.')) : lines;
  return [{ columns, hiddenRows, lines: padded(kept, columns, lines.length) }, cleared];
}
