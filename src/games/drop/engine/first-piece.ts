import { unlessBlank, type Reader } from '../../../core/readers.js';
import { cellsOf, inReadingOrder, type Cell, type Kind, type Piece } from './pieces.js';
import type { Rules } from './rules.js';
import { fits, type Well } from './well.js';

export interface PieceState {
  kind: Kind;
  /** Clockwise turns, 0 to 3. */
  rotation: number;
  cells: Cell[];
}

export const describePiece = (piece: Piece): PieceState => ({
  kind: piece.kind,
  rotation: piece.rotation,
  cells: cellsOf(piece),
});

/** Reads the `piece` option: the reverse of `describePiece`. */
export const readPiece = (rules: Rules, well: Well): Reader<Piece> =>
  unlessBlank((_text, reject, json) => {
    try {
      const { kind, rotation, cells } = JSON.parse(json) as PieceState;
      const shape = rules.shapes[kind][rotation];
      const [[x, y]] = inReadingOrder(cells);
      const piece = { kind, rotation, shape, x: x - shape[0][0], y: y - shape[0][1] };
      const isExact = JSON.stringify([rotation & 3, cellsOf(piece)]) === JSON.stringify([rotation, cells]);
      if (isExact && typeof kind === 'string' && fits(well, piece)) return piece;
    } catch {
      // Data of any other shape is refused with the rest.
    }
    return reject('use { kind, rotation, cells } of a piece that fits');
  });
