// The puzzle in words, for the screen and for screen readers.

import type { Words } from '../../../i18n/translator.js';
import type { Result } from '../../../views/result.js';
import type { Board } from '../engine/board.js';
import type { SlideState } from '../engine/game.js';
import type { Par } from '../session/help.js';

export const nameTile = (tile: number, { text, number }: Words): string =>
  tile ? number(tile) : text('gap');

export const describeCell = ({ tiles, columns }: Board, cell: number, words: Words): string =>
  words.text('cell', {
    tile: nameTile(tiles[cell], words),
    row: Math.floor(cell / columns) + 1,
    column: (cell % columns) + 1,
  });

export const describePar = ({ count, isProven }: Par, { text }: Words): string =>
  text(isProven ? 'par' : 'bestFound', { count });

export function describeResult(state: SlideState, { text, number, time }: Words): Result {
  const { columns, rows, moves, elapsed, assisted } = state;
  return {
    name: text('puzzle'),
    isWon: true,
    title: text('solved'),
    figures: [
      [text('size'), `${number(columns)}×${number(rows)}`],
      [text('moves'), number(moves)],
      [text('time'), time(elapsed)],
    ],
    headline: ['moves', 'elapsed'],
    best: (record) => `${number(record.moves ?? moves)} / ${time(record.elapsed ?? elapsed)}`,
    remarks: assisted ? [text('assisted')] : [],
    again: text('playAgain'),
  };
}
