import { shuffle, type Random } from '../../../core/random.js';
import { cellAfter, DIRECTIONS, distance, isSolvable, isSolved, solvedTiles, type Board } from './board.js';

/** Shuffles until the board is usable, which leaves every usable board equally likely. */
export function dealUniform(columns: number, rows: number, random: Random): Board {
  const board = { columns, rows, tiles: solvedTiles(columns * rows) };
  do shuffle(board.tiles, random);
  while (!isSolvable(board) || isSolved(board));
  return board;
}

/** Takes a tile one step further from its home `moves` times, so no shorter way back can exist. */
export function dealScrambled(columns: number, rows: number, moves: number, random: Random): Board {
  const tiles = solvedTiles(columns * rows);
  const board = { columns, rows, tiles };
  const walk = (gap: number, movesLeft: number): boolean =>
    movesLeft === 0 ||
    shuffle([...DIRECTIONS], random).some((direction) => {
      const cell = cellAfter(board, gap, direction);
      const tile = tiles[cell];
      if (cell < 0 || distance(board, gap, tile - 1) < distance(board, cell, tile - 1)) return false;
      [tiles[gap], tiles[cell]] = [tile, 0];
      if (walk(cell, movesLeft - 1)) return true;
      [tiles[gap], tiles[cell]] = [0, tile];
      return false;
    });
  walk(tiles.length - 1, moves);
  return board;
}
