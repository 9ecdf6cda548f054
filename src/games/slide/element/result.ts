import type { Result } from '../../../ui/result.js';
import type { SlideShell } from './definition.js';

export function resultOf(shell: SlideShell): Result {
  const { text, number, time } = shell.locale;
  const { board, moves, elapsed, assisted } = shell.session.game;
  return {
    name: text('puzzle'),
    title: text('solved'),
    figures: [
      [text('size'), `${number(board.columns)}×${number(board.rows)}`],
      [text('moves'), number(moves)],
      [text('time'), time(elapsed)],
    ],
    headline: ['moves', 'elapsed'],
    best: (record) => `${number(record.moves ?? moves)} / ${time(record.elapsed ?? elapsed)}`,
    remarks: assisted ? [text('assisted')] : [],
    again: text('playAgain'),
  };
}
