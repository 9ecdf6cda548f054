import { readValue } from '../../../../../core/readers.js';
import { readPiece } from '../../../engine/first-piece.js';
import type { ReadonlyDropGame } from '../../../engine/game.js';
import { createWell } from '../../../engine/well.js';
import type { Side } from '../../../views/well-view.js';

/** Reads what the other player sent, which may be anything. Their well has the size of this game's. */
export function readSide(
  state: { well: string[]; piece?: unknown },
  { rules, well: own }: ReadonlyDropGame,
): Omit<Side, 'look'> | undefined {
  const { columns, hiddenRows } = own;
  const rows = own.lines.length - hiddenRows;
  const isRow = (row: unknown): boolean =>
    typeof row === 'string' && row.length === columns && /^[\w.#]+$/.test(row);
  try {
    if (state.well.length !== rows || state.well.filter(isRow).length !== rows) return undefined;
    const well = createWell(columns, rows, hiddenRows, state.well.join('/'));
    return { well, piece: readValue('piece', state.piece, readPiece(rules, well)) };
  } catch {
    return undefined;
  }
}
