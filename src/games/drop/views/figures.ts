// A game's figures, for the side of the well.

import { allowanceOf } from '../../../core/allowance.js';
import type { LiveFigure } from '../../../views/live-figure.js';
import type { Figure } from '../../../views/widgets.js';
import type { ReadonlyDropGame } from '../engine/game.js';
import type { DropWords } from './words.js';

/** How a race stands against the player's best. Both are milliseconds. */
export interface RaceStanding {
  best: number;
  /** How much later than the best it passed the latest step, once it has passed one. */
  gap?: number;
}

export const ratio = (amount: number, per: number): number => per && amount / per;

/** Pieces a second. */
export const paceOf = ({ locked, elapsed }: ReadonlyDropGame, { text, number }: DropWords): Figure => [
  text('pace'),
  number(ratio(locked * 1000, elapsed), 2),
];

/** The best time until the first split, and from then on the seconds ahead of it or behind. */
export function describeStanding({ best, gap }: RaceStanding, { text, number, time }: DropWords): Figure {
  if (gap === undefined) return [text('bestTime'), time(best, 1)];
  return [text('againstBest'), `${gap < 0 ? '−' : '+'}${number(Math.abs(gap) / 1000, 2)}`];
}

/** The clock counts down to whichever comes first of a goal in seconds and a time limit. */
function clockOf(game: ReadonlyDropGame, { text, time }: DropWords): LiveFigure {
  const { elapsed, goal } = game;
  const allowance = allowanceOf(game, 'seconds');
  const toSurvive = goal?.unit === 'seconds' ? goal.amount : Infinity;
  if (allowance && allowance.whole < toSurvive)
    return [text('timeLeft'), time(allowance.left * 1000), allowance];
  return [text('time'), time(toSurvive < Infinity ? toSurvive * 1000 - elapsed + 999 : elapsed)];
}

export interface FiguresView {
  words: DropWords;
  game: ReadonlyDropGame;
  standing: RaceStanding | undefined;
  /** The score to beat, where there is one. */
  bestScore: number | undefined;
  /** Whether the player has opened the stopwatch, and so wants an expert's figures. */
  showsDetails: boolean;
  /** Whether it is the second friend's side, whose own options name no opponent. */
  isSecond?: boolean;
}

/** The figures that matter most while this kind of game is played: four at most. */
export function figuresInPlay(view: FiguresView): LiveFigure[] {
  const { words, game, standing, bestScore, showsDetails } = view;
  const { text, number } = words;
  const { goal, garbage, options } = game;
  const opponent = view.isSecond ? 'friend' : options.opponent;
  const isRowRace = goal?.unit === 'lines' || goal?.unit === 'garbage';
  const outOf = isRowRace ? `/${number(goal.amount)}` : '';
  const score: Figure = [text('score'), number(game.score)];
  const sent: Figure | undefined = opponent ? [text('sent'), number(garbage.sent)] : undefined;
  const best = standing && describeStanding(standing, words);
  const level: Figure = [text('level'), number(game.level)];
  const pieces = allowanceOf(game, 'pieces');
  const [first, second] =
    isRowRace || sent
      ? [sent ?? best ?? score, showsDetails ? paceOf(game, words) : level]
      : [score, best ?? level];
  const rows: Figure =
    goal?.unit === 'garbage'
      ? [text('dug'), number(garbage.dugOfRace) + outOf]
      : [text('lines'), number(game.lines) + outOf];
  const clock = clockOf(game, words);
  const toBeat: Figure[] = bestScore ? [[text('best'), number(bestScore)]] : [];
  const piecesLeft: LiveFigure[] = pieces ? [[text('piecesLeft'), number(pieces.left), pieces]] : [];
  // A narrow side keeps its first figure and its last, which is the one that decides between friends.
  if (opponent === 'friend' && (goal ?? options.limit)) {
    const limits = game.limit.seconds ? [clock, ...piecesLeft] : [...piecesLeft, clock];
    return [...limits, ...(isRowRace ? [score, rows] : [rows, score])];
  }
  // What is left of a limit comes first, away from the goal's bar, and the lesser figure makes way.
  if (pieces) return [clock, ...piecesLeft, first, toBeat[0] ?? rows];
  if (options.limit) return [clock, first, ...toBeat, rows];
  if (!bestScore) return [first, second, rows, clock];
  // The clock matters only where it counts down to a goal.
  return goal ? [score, ...toBeat, rows, clock] : [score, ...toBeat, level, rows];
}

/** Whether a result has exact times and the stopwatch. The default game's stays plain. */
export const isMeasured = ({ goal, options }: ReadonlyDropGame): boolean =>
  goal !== undefined || options.rules === 'modern';
