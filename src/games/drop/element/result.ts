import type { Result } from '../../../ui/result.js';
import type { Figure } from '../../../ui/widgets.js';
import { isFinishedRace, type DropShell } from './definition.js';

/** Pieces a second. */
export function paceOf({ session, locale }: DropShell): Figure {
  const { locked, elapsed } = session.shown;
  return [locale.text('pace'), locale.number(elapsed && (locked * 1000) / elapsed, 2)];
}

export function describeGoal({ session, locale: { text, time } }: DropShell): string {
  const { goal } = session.shown;
  if (!goal) return '';
  const { unit, amount: count } = goal;
  const target =
    unit === 'seconds' ? time(count * 1000) : text(unit === 'lines' ? 'lineCount' : 'pointCount', { count });
  return `${text('goal')}: ${target}`;
}

/** A race is about its time, and every other game about its score. */
export function resultOf(shell: DropShell): Result {
  const { text, number, time } = shell.locale;
  const { game } = shell.session;
  const isRace = isFinishedRace(game);
  const score: Figure = [text('score'), number(game.score)];
  const lines: Figure = [text('lines'), number(game.lines)];
  const elapsed: Figure = [text('time'), time(game.elapsed, isRace ? 2 : 0)];
  const level: Figure = [text('level'), number(game.level)];
  return {
    name: text('blockDrop'),
    title: text(game.status),
    figures: isRace
      ? [elapsed, paceOf(shell), score]
      : [score, lines, ...(game.status === 'won' ? [paceOf(shell)] : [level, elapsed])],
    headline: [isRace ? 'elapsed' : 'score'],
    best: (record) => (isRace ? time(record.elapsed ?? game.elapsed, 2) : number(record.score ?? game.score)),
    remarks: [describeGoal(shell), game.options.gravity ? '' : text('untimed')].filter(Boolean),
    again: text(game.status === 'won' ? 'playAgain' : 'askAgain'),
  };
}
