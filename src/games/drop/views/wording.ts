// Block drop in words, for the screen and for screen readers.

import type { Words } from '../../../i18n/translator.js';
import { lastOf, type Happenings } from '../../../session/happenings.js';
import type { Result } from '../../../views/result.js';
import type { Figure } from '../../../views/widgets.js';
import type { DropGame } from '../engine/game.js';
import type { Goal } from '../engine/notation.js';
import { isFinishedRace } from '../session/definition.js';

/** Pieces a second. */
export const paceOf = ({ locked, elapsed }: Readonly<DropGame>, { text, number }: Words): Figure => [
  text('pace'),
  number(elapsed && (locked * 1000) / elapsed, 2),
];

export function describeGoal(goal: Goal | undefined, { text, time }: Words): string {
  if (!goal) return '';
  const { unit, amount: count } = goal;
  const target =
    unit === 'seconds' ? time(count * 1000) : text(unit === 'lines' ? 'lineCount' : 'pointCount', { count });
  return `${text('goal')}: ${target}`;
}

/** Names what the lock among these happenings achieved, if there was one. */
export function nameLock(
  happenings: Happenings<DropGame>,
  { award }: Readonly<DropGame>,
  { text }: Words,
): string[] {
  if (!lastOf(happenings, 'piece-locked')) return [];
  const { spin, backToBack, combo, allClear } = award!;
  const count = lastOf(happenings, 'lines-cleared')?.count;
  return [
    backToBack && text('backToBack'),
    spin && text(spin === 'mini' ? 'miniSpin' : 'spin'),
    count === 4 ? text('quad') : count && text('lineCount', { count }),
    combo && text('combo', { count: combo }),
    allClear && text('allClear'),
  ].filter(Boolean) as string[];
}

/** A race is about its time, and every other game about its score. */
export function describeResult(game: Readonly<DropGame>, words: Words): Result {
  const { text, number, time } = words;
  const isRace = isFinishedRace(game);
  const isWon = game.status === 'won';
  const pace = paceOf(game, words);
  const score: Figure = [text('score'), number(game.score)];
  const lines: Figure = [text('lines'), number(game.lines)];
  const elapsed: Figure = [text('time'), time(game.elapsed, isRace ? 2 : 0)];
  const level: Figure = [text('level'), number(game.level)];
  return {
    name: text('blockDrop'),
    isWon,
    title: text(isWon ? 'won' : 'over'),
    figures: isRace ? [elapsed, pace, score] : [score, lines, ...(isWon ? [pace] : [level, elapsed])],
    headline: [isRace ? 'elapsed' : 'score'],
    best: (record) => (isRace ? time(record.elapsed ?? game.elapsed, 2) : number(record.score ?? game.score)),
    remarks: [describeGoal(game.goal, words), game.options.gravity ? '' : text('untimed')].filter(Boolean),
    again: text(isWon ? 'playAgain' : 'askAgain'),
  };
}
