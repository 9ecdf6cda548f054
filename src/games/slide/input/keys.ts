import type { KeyHandler } from '../../../input/keyboard.js';
import { cellAfter, DIRECTIONS, opposite, type Board, type Direction } from '../engine/board.js';
import type { Cursor } from './cursor.js';

/** What the keys act on. */
export interface KeyTarget {
  /** The board that is shown. */
  board(): Board;
  arrows(): 'tile' | 'gap';
  slide(target: number | Direction): void;
  sayCell(cell: number): void;
  sayRow(cell: number): void;
}

/** Plays the puzzle by keys, and reads it out without moving anything. */
export class SlideKeys implements KeyHandler {
  readonly #cursor: Cursor;
  readonly #target: KeyTarget;

  constructor(cursor: Cursor, target: KeyTarget) {
    this.#cursor = cursor;
    this.#target = target;
  }

  press(code: string, { shiftKey }: KeyboardEvent): boolean {
    const target = this.#target;
    const { cell, explored } = this.#cursor;
    const board = target.board();
    const direction = DIRECTIONS.find((way) => `arrow${way}` === code.toLowerCase());
    if (direction && shiftKey) {
      const next = cellAfter(board, cell, direction);
      this.#explore(next < 0 ? cell : next);
    } else if (direction) {
      target.slide(target.arrows() === 'gap' ? opposite(direction) : direction);
    } else if (code === 'KeyG') {
      this.#explore(board.tiles.indexOf(0));
    } else if (code === 'KeyR') {
      target.sayRow(cell);
    } else if (code === 'Space' || code === 'Enter') {
      if (explored !== undefined) target.slide(board.tiles[explored]);
    } else return false;
    return true;
  }

  #explore(cell: number): void {
    this.#cursor.explore(cell);
    this.#target.sayCell(cell);
  }
}
