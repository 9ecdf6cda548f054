import type { KeyMap } from '../../../core/key-map.js';
import type { KeyHandler } from '../../../input/keyboard.js';
import { dialogAround } from '../../../input/page-dialog.js';
import { cellAfter, DIRECTIONS, opposite, type Board, type Direction } from '../engine/board.js';
import type { KeyCommand } from '../options.js';
import type { Cursor } from './cursor.js';

/** What has a button as well as a key. */
export type Shortcut = Exclude<KeyCommand, Direction>;

/** What the keys act on. */
export interface KeyTarget {
  /** The board that is shown. */
  board(): Board;
  settings(): { keys: KeyMap<KeyCommand>; arrows: 'tile' | 'gap' };
  /** The commands that have a key now. */
  commands(): KeyCommand[];
  slide(target: number | Direction): void;
  run(shortcut: Shortcut): void;
  /** Takes away what hides the board or the result, and returns whether there was any such. */
  reveal(): boolean;
  /** Pauses a game that is under way, and returns whether there was one. */
  pause(): boolean;
  sayCell(cell: number): void;
  sayRow(cell: number): void;
}

const isDirection = (command: KeyCommand): command is Direction => DIRECTIONS.includes(command as Direction);

/** Plays the puzzle by keys, and reads it out without moving anything. */
export class SlideKeys implements KeyHandler {
  readonly #cursor: Cursor;
  readonly #target: KeyTarget;

  constructor(cursor: Cursor, target: KeyTarget) {
    this.#cursor = cursor;
    this.#target = target;
  }

  press(code: string, event: KeyboardEvent): boolean {
    const { keys } = this.#target.settings();
    const command = this.#target.commands().find((name) => keys[name].includes(code));
    if (!command)
      return code === 'Escape'
        ? this.#escape(event.target as Element)
        : this.#pressFixedKey(code, event.repeat);
    if (isDirection(command)) this.#go(command, event.shiftKey);
    // A key that is held may take back many moves, but deals only once.
    else if (!event.repeat || command === 'undo' || command === 'redo') this.#target.run(command);
    return true;
  }

  /** In the page's dialog, Escape would close it and take the game away. So the first one only pauses. */
  #escape(control: Element): boolean {
    return dialogAround(control) !== undefined && this.#target.pause();
  }

  #go(direction: Direction, isExploring: boolean): void {
    const target = this.#target;
    if (!isExploring)
      return target.slide(target.settings().arrows === 'gap' ? opposite(direction) : direction);
    const next = cellAfter(target.board(), this.#cursor.cell, direction);
    this.#explore(next < 0 ? this.#cursor.cell : next);
  }

  #pressFixedKey(code: string, isRepeat: boolean): boolean {
    const target = this.#target;
    const { cell, explored } = this.#cursor;
    const { tiles } = target.board();
    if (code === 'KeyG') this.#explore(tiles.indexOf(0));
    else if (code === 'KeyR') target.sayRow(cell);
    else if (code !== 'Space' && code !== 'Enter') return false;
    // A key that is still held from Try again must not lift the next cover.
    else if (!isRepeat && !target.reveal() && explored !== undefined) target.slide(tiles[explored]);
    return true;
  }

  #explore(cell: number): void {
    this.#cursor.explore(cell);
    this.#target.sayCell(cell);
  }
}
