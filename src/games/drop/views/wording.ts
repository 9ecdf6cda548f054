// Block drop in words, for the screen and for screen readers.

import { limitOf } from '../../../core/limit.js';
import type { Allowance } from '../../../core/allowance.js';
import { lastOf, type Happenings } from '../../../session/happenings.js';
import type { DropGame, ReadonlyDropGame } from '../engine/game.js';
import { goalOf, type Goal } from '../engine/notation.js';
import type { DropWords } from './words.js';

const COUNTS = { lines: 'lineCount', points: 'pointCount', garbage: 'garbageCount' } as const;

const nameGoal = ({ unit, amount: count }: Goal, { text, time }: DropWords): string =>
  unit === 'seconds' ? time(count * 1000) : text(COUNTS[unit], { count });

export const describeGoal = (goal: Goal, words: DropWords): string =>
  `${words.text('goal')}: ${nameGoal(goal, words)}`;

function describeLimit(limit: string, { text, time }: DropWords): string {
  const { seconds, pieces } = limitOf(limit);
  const terms = [seconds && time(seconds * 1000), pieces && text('pieceCount', { count: pieces })];
  return `${text('limit')}: ${terms.filter(Boolean).join(', ')}`;
}

export const describeLeft = ({ unit, left: count }: Allowance, { text }: DropWords): string =>
  text(unit === 'seconds' ? 'secondsRemain' : 'piecesRemain', { count });

/** What it takes to win, if anything does, and within what limit. */
export const describeTask = (
  { goal, options: { opponent: strength, limit } }: ReadonlyDropGame,
  words: DropWords,
): string[] => [
  ...(typeof strength === 'number' ? [words.text('match', { strength })] : []),
  ...(goal ? [describeGoal(goal, words)] : []),
  ...(limit ? [describeLimit(limit, words)] : []),
];

/** Names what the lock among these happenings achieved, if there was one. */
export function nameLock(
  happenings: Happenings<DropGame>,
  { award, options, garbage }: ReadonlyDropGame,
  { text }: DropWords,
): string[] {
  if (!lastOf(happenings, 'piece-locked')) return [];
  const { spin, backToBack, combo, allClear, attack } = award!;
  const count = lastOf(happenings, 'lines-cleared')?.count;
  return [
    backToBack && text('backToBack'),
    spin && text(spin === 'mini' ? 'miniSpin' : 'spin'),
    count === 4 ? text('quad') : count && text('lineCount', { count }),
    combo && text('combo', { count: combo }),
    allClear && text('allClear'),
    // Rows that are sent matter only where somebody gets them.
    (options.opponent ?? garbage.received) && attack && text('attack', { count: attack }),
  ].filter(Boolean) as string[];
}

/** Puts a kind of game, as the records spell it, into the player's words. */
export function nameKind(fullKind: string, words: DropWords): string {
  const { text, number } = words;
  // A limit has the units of a goal and the word of set pieces, so it is taken out first.
  const [term = '', limit] = / limit (\d+ \w+(?:, \d+ \w+)?)/.exec(fullKind) ?? [];
  const kind = fullKind.replace(term, '');
  const [rules, size, , level] = kind.split(' ');
  const goal = /\d+ (lines|points|seconds|garbage)/.exec(kind)?.[0];
  const strength = Number(/opponent (\d)/.exec(kind)?.[1]);
  return [
    `${text(rules as 'classic' | 'modern')} ${size?.replace('x', '×')}`,
    level !== '1' && `${text('level')} ${number(Number(level))}`,
    goal && nameGoal(goalOf(goal), words),
    limit && describeLimit(limit, words),
    strength && text('bot', { strength }),
    kind.includes(' opponent remote') && text('twoPlayers'),
    / (board|pieces) /.test(kind) && text('setStart'),
    kind.includes(' untimed') && text('untimed'),
    kind.includes(' linked') && text('linked'),
  ]
    .filter(Boolean)
    .join(' · ');
}
