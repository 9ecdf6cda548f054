// All that a page may send. A field that is not named here goes no further.
import { z } from 'zod';
import { KINDS, MOST_ATTACKS, PUZZLE_SIDE, WELL } from '../protocol.js';
import type { Board, Hello, Report } from '../protocol.js';

const TILES = PUZZLE_SIDE ** 2;
/** A piece can stand above the well, and an attack can be this many rows. */
const MOST_ROWS = 40;

const count = z.int().min(0);
const between = (least: number, most: number) => z.int().min(least).max(most);
const secret = z.string().regex(/^[\w-]{16,64}$/);

export const helloSchema: z.ZodType<Hello> = z.object({
  // Any text will do as a code, so that a link which was cut short is told apart from a bad message.
  room: z.union([z.object({ kind: z.enum(KINDS) }), z.object({ code: z.string().max(200) })]),
  player: secret,
  visit: secret,
  isBack: z.boolean().optional(),
});

export const reportSchema: z.ZodType<Report> = z.object({
  round: count,
  attacks: z.object({ first: count, rows: z.array(between(1, MOST_ROWS)).max(MOST_ATTACKS) }),
  received: count,
  elapsed: z.number().min(0),
  isFinished: z.boolean(),
  isReady: z.boolean(),
});

const piece = z.object({
  kind: z.enum(['I', 'J', 'L', 'O', 'S', 'T', 'Z']),
  rotation: between(0, 3),
  cells: z.array(z.tuple([between(0, WELL.columns - 1), between(-MOST_ROWS, WELL.rows - 1)])).length(4),
});
const ROW = new RegExp(`^[.#\\w]{${WELL.columns}}$`);
const isRow = (row: unknown): boolean => typeof row === 'string' && ROW.test(row);
// Wells are most of the traffic, and a schema for each row would take a tenth of the server's time.
const well = z.custom<string[]>(
  (rows) => Array.isArray(rows) && rows.length === WELL.rows && rows.every(isRow),
);
const tiles = z.array(between(0, TILES - 1)).length(TILES);

export const boardSchema: z.ZodType<Board> = z.union([
  z.object({ well, piece: piece.nullable() }),
  z.object({ tiles: tiles.refine((all) => new Set(all).size === TILES) }),
]);
