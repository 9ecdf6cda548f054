// A game's figures, for the side of the well and for its result.

import type { Figure } from '../../../views/widgets.js';
import type { DropGame } from '../engine/game.js';
import { techniqueOf } from '../engine/technique.js';
import { hasWinningTime, type DropSession } from '../session/definition.js';
import type { RaceStanding } from '../session/race.js';
import type { DropWords } from './words.js';

type Shown = Readonly<DropGame>;

const ratio = (amount: number, per: number): number => per && amount / per;

/** Pieces a second. */
const paceOf = ({ locked, elapsed }: Shown, { text, number }: DropWords): Figure => [
  text('pace'),
  number(ratio(locked * 1000, elapsed), 2),
];

/** The best time until the first split, and from then on the seconds ahead of it or behind. */
function describeStanding({ best, gap }: RaceStanding, { text, number, time }: DropWords): Figure {
  if (gap === undefined) return [text('best'), time(best, 1)];
  return [text('againstBest'), `${gap < 0 ? '−' : '+'}${number(Math.abs(gap) / 1000, 2)}`];
}

/** The four figures that matter most while this kind of game is played. */
export function figuresInPlay(game: Shown, standing: RaceStanding | undefined, words: DropWords): Figure[] {
  const { text, number, time } = words;
  const { elapsed, goal, garbage, opponent } = game;
  const isRowRace = goal?.unit === 'lines' || goal?.unit === 'garbage';
  const outOf = isRowRace ? `/${number(goal.amount)}` : '';
  const score: Figure = [text('score'), number(game.score)];
  const sent: Figure | undefined = opponent && [text('sent'), number(garbage.sent)];
  const best = standing && describeStanding(standing, words);
  const pace = paceOf(game, words);
  const level: Figure = [text('level'), number(game.level)];
  return [
    ...(isRowRace || sent ? [sent ?? best ?? score, pace] : [score, best ?? level]),
    goal?.unit === 'garbage'
      ? [text('dug'), number(garbage.dugOfRace) + outOf]
      : [text('lines'), number(game.lines) + outOf],
    [text('time'), time(goal?.unit === 'seconds' ? goal.amount * 1000 - elapsed + 999 : elapsed)],
  ];
}

/** The default game stays plain. All others are measured as keen players measure themselves. */
const isMeasured = ({ goal, options }: Shown): boolean => goal !== undefined || options.rules === 'modern';

/** A race is about its time, a match about what was sent, and every other game about its score. */
export function figuresAtEnd(game: Shown, words: DropWords): Figure[] {
  const { text, number, time } = words;
  const score: Figure = [text('score'), number(game.score)];
  const lines: Figure = [text('lines'), number(game.lines)];
  const elapsed: Figure = [text('time'), time(game.elapsed, isMeasured(game) ? 2 : 0)];
  const { sent } = game.garbage;
  if (game.opponent) {
    const sentPace = number(ratio(sent * 60_000, game.elapsed), 1);
    return [elapsed, [text('sent'), number(sent)], [text('sentPace'), sentPace]];
  }
  if (hasWinningTime(game)) return [elapsed, paceOf(game, words), score];
  return [score, lines, [text('level'), number(game.level)], elapsed];
}

/** Finding a game's technique means playing it again, and a finished game's never changes. */
const techniques = new WeakMap<DropGame, ReturnType<typeof techniqueOf>>();

/** The lesser figures of a result: how a race that was won compares, and how well the keys were used. */
export function detailsAtEnd(
  { game, values }: Pick<DropSession, 'game' | 'values'>,
  standing: RaceStanding | undefined,
  words: DropWords,
): Figure[] {
  if (!isMeasured(game)) return [];
  if (!techniques.has(game)) techniques.set(game, techniqueOf(game, values));
  const technique = techniques.get(game);
  const { text, number } = words;
  const details: Figure[] = [];
  if (!hasWinningTime(game) || game.opponent) details.push(paceOf(game, words));
  else if (standing) details.push(describeStanding(standing, words));
  if (technique) {
    details.push([text('keysPerPiece'), number(ratio(technique.keys, game.locked), 2)]);
    details.push([text('faults'), number(technique.faults)]);
  }
  return details;
}
