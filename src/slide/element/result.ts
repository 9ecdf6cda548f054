import type { Result } from '../../ui/result.js';
import type { SlideShell } from './definition.js';

export const sizeLabel = ({ locale }: SlideShell, columns: number, rows: number): string =>
  `${locale.number(columns)}×${locale.number(rows)}`;

export function resultOf(shell: SlideShell): Result {
  const { text, number, time } = shell.locale;
  const { board, moves, elapsed, assisted } = shell.session.game;
  return {
    name: text('puzzle'),
    title: text('solved'),
    figures: [
      [text('size'), sizeLabel(shell, board.columns, board.rows)],
      [text('moves'), number(moves)],
      [text('time'), time(elapsed)],
    ],
    headline: ['moves', 'elapsed'],
    best: (record) => `${number(record.moves ?? moves)} / ${time(record.elapsed ?? elapsed)}`,
    remarks: assisted ? [text('assisted')] : [],
    again: text('playAgain'),
  };
}
