import type { Board } from '../engine/board.js';
import { findShortest } from './deepening.js';
import type { Moves } from './grid.js';
import { patternBound } from './pattern-bound.js';
import { buildTables, type PatternTable } from './pattern-tables.js';
import { share, stretch, type Work } from './work.js';

const MAX_NODES = 500_000_000;

/** How the tiles of each size are split into groups: the solved board, with a letter for each group. */
const SPLITS: Record<string, string> = {
  '3x3': 'aaa abb bb',
  '3x4': 'aaa aaa bbb bb',
  '4x3': 'aabb aabb aab',
  '3x5': 'aaa aab bbb bcc cc',
  '5x3': 'aabbc aabbc abcc',
  '4x4': 'aaab aabb ccbb ccc',
};

/** Only the tables in latest use are kept, to bound memory. */
let latest: { split: string; tables: () => Work<PatternTable[]> } | undefined;

function groupsOf(split: string): number[][] {
  const letters = [...split.replaceAll(' ', '')];
  return [...new Set(letters)].map((name) =>
    letters.flatMap((letter, cell) => (letter === name ? cell + 1 : [])),
  );
}

/** Finds a shortest solution for a board of at most 16 cells, or nothing if that takes too long. */
export function* proveShortest(board: Board, known: Moves): Work<Moves | undefined> {
  const split = SPLITS[`${board.columns}x${board.rows}`];
  if (latest?.split !== split) latest = { split, tables: share(buildTables(board, groupsOf(split))) };
  const tables = yield* stretch(0, 0.4, latest.tables());
  return yield* stretch(0.4, 1, findShortest(board, patternBound(board, tables), MAX_NODES, known));
}
