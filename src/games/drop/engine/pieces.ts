import { range } from '../../../core/range.js';

/** Seeds deal pieces by these indexes. */
export const KINDS = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Kind = (typeof KINDS)[number];

/** `x` counts from the left and `y` from the top; `y` is negative above the well. */
export type Cell = [x: number, y: number];

/** A piece whose box has its top left at `x`, `y`. `shape` lists its cells within that box, top first. */
export interface Piece {
  kind: Kind;
  rotation: number;
  shape: Cell[];
  x: number;
  y: number;
}

export const OUTLINES: Record<Kind, string> = {
  I: '..../####',
  J: '#../###',
  L: '..#/###',
  O: '##/##',
  S: '.##/##.',
  T: '.#./###',
  Z: '##./.##',
};

/** The side of the smallest square in which a piece can turn. */
export const boxOf = (kind: Kind): number => OUTLINES[kind].indexOf('/');

export const shifted = (cells: Cell[], dx: number, dy: number): Cell[] =>
  cells.map((cell) => [cell[0] + dx, cell[1] + dy]);

export const inReadingOrder = (cells: Cell[]): Cell[] => cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);

/** A piece's cells as it first appears, in its own box. */
export const outlineOf = (kind: Kind): Cell[] =>
  OUTLINES[kind].split('/').flatMap((row, y) =>
    range(row.length)
      .filter((x) => row[x] === '#')
      .map((x): Cell => [x, y]),
  );

/** Turns cells clockwise within a square box. */
export const turned = (cells: Cell[], box: number, turns: number): Cell[] =>
  turns ? turned(inReadingOrder(cells.map(([x, y]) => [box - 1 - y, x])), box, turns - 1) : cells;

export type Shapes = Record<Kind, Cell[][]>;

/** Tabulates the cells of every kind in rotations 0 to 3. */
export const tabulate = (shapeOf: (kind: Kind, rotation: number) => Cell[]): Shapes =>
  Object.fromEntries(KINDS.map((kind) => [kind, range(4).map((turns) => shapeOf(kind, turns))])) as Shapes;

export const cellsOf = ({ shape, x, y }: Piece): Cell[] => shifted(shape, x, y);

export const moved = ({ kind, rotation, shape, x, y }: Piece, dx: number, dy: number): Piece => ({
  kind,
  rotation,
  shape,
  x: x + dx,
  y: y + dy,
});
