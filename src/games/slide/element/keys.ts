import { cellAfter, DIRECTIONS, opposite } from '../engine/board.js';
import type { SlideShell } from './definition.js';
import type { Table } from './table.js';

/** Names a cell and its place, for a screen reader. */
export function describeCell({ session, locale }: SlideShell, cell: number): string {
  const { tiles, columns } = session.shown.board;
  const tile = tiles[cell] || locale.text('gap');
  return locale.text('cell', { tile, row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 });
}

/** Plays the puzzle by keys, and reads it out without moving anything. Returns whether the key was one of ours. */
export function pressKey(table: Table, code: string, { shiftKey }: KeyboardEvent): boolean {
  const { shell, cursor } = table;
  const { board } = shell.session.shown;
  const direction = DIRECTIONS.find((way) => `arrow${way}` === code.toLowerCase());
  if (direction && shiftKey) {
    const next = cellAfter(board, cursor, direction);
    table.explore(next < 0 ? cursor : next);
  } else if (direction) {
    table.play((game) => game.slide(shell.values.arrows === 'gap' ? opposite(direction) : direction));
  } else if (code === 'KeyG') {
    table.explore(board.tiles.indexOf(0));
  } else if (code === 'KeyR') {
    const start = cursor - (cursor % board.columns);
    const row = board.tiles.slice(start, start + board.columns);
    shell.announcer.say(row.map((tile) => table.label(tile)).join(', '));
  } else if (code === 'Space' || code === 'Enter') {
    if (table.isExploring) table.slide(board.tiles[cursor]);
  } else return false;
  return true;
}
