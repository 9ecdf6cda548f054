import type { Board } from '../engine/board.js';
import { deepen, type Found } from './deepening.js';
import { mirror, mirrorMoves } from './grid.js';
import { buildTables, type PatternTables } from './pattern-tables.js';
import { share, stretch, type Work } from './work.js';

/** The most nodes to search with the small tables, and then with the large. */
const MAX_NODES = { small: 30_000_000, large: 470_000_000 };

/**
 * How the tiles are split into three groups, by the number of cells: the solved board, with a letter for each tile's
 * group. The small tables are quick to build and settle nearly every board. The large ones are for the rest.
 */
const SPLITS: Record<number, [small: string, large?: string]> = {
  9: ['aaa bbc bc'],
  12: ['aaa aab bcc cc'],
  15: ['aaa aab bbb ccc cc', 'aaa aaa bbb bbb cc'],
  16: ['abbb aabb aacc ccc', 'abbb abbb accc ccc'],
};

/** The small tables are kept for the next board. The large ones are let go, as they take about 30 MB. */
const smallTables: Record<string, () => Work<PatternTables>> = {};

function groupsOf(split: string): number[][] {
  const letters = [...split.replaceAll(' ', '')];
  return [...new Set(letters)].map((name) =>
    letters.flatMap((letter, cell) => (letter === name ? cell + 1 : [])),
  );
}

export const isProvable = ({ tiles }: Board): boolean => tiles.length in SPLITS;

/** Finds a shortest solution or, if that would take too many nodes, a good one. */
export function* prove(board: Board, maxNodes = MAX_NODES): Work<Found> {
  if (board.columns > board.rows) {
    const { moves, optimal } = yield* prove(mirror(board), maxNodes);
    return { moves: mirrorMoves(moves), optimal };
  }
  const [small, large] = SPLITS[board.tiles.length];
  smallTables[small] ??= share(buildTables(board, groupsOf(small)));
  const tables = yield* stretch(0, 0.4, smallTables[small]());
  const found = yield* stretch(0.4, 0.6, deepen(board, tables, maxNodes.small));
  if (found.optimal || !large) return found;

  const largeTables = yield* stretch(0.6, 0.7, buildTables(board, groupsOf(large)));
  return yield* stretch(0.7, 1, deepen(board, largeTables, maxNodes.large));
}
