// A finished game in words.

import type { Result } from '../../../views/result.js';
import type { Figure } from '../../../views/widgets.js';
import type { ReadonlyDropGame } from '../engine/game.js';
import { hasWinningTime, isRace } from '../session/definition.js';
import { isMeasured } from './figures.js';
import { describeGoal } from './wording.js';
import type { DropWords } from './words.js';

function describeEnding(
  { status, reason }: ReadonlyDropGame,
  { text }: DropWords,
): Pick<Result, 'title' | 'again'> {
  if (status === 'won') return { title: text('won'), again: text('playAgain') };
  if (reason === 'seconds') return { title: text('outOfTime'), again: text('tryAgain') };
  if (reason === 'pieces') return { title: text('outOfPieces'), again: text('tryAgain') };
  return { title: text('over'), again: text('askAgain') };
}

/** A match and a race that was won are about their time, and a race that was lost about how far it got. */
function listFigures(
  game: ReadonlyDropGame,
  clock: string,
  { text, number }: DropWords,
): Pick<Result, 'score' | 'figures' | 'brief'> {
  const score: Figure = [text('score'), number(game.score)];
  const lines: Figure = [text('lines'), number(game.lines)];
  const elapsed: Figure = [text('time'), clock];
  const lineCount = text('lineCount', { count: game.lines });
  if (game.options.opponent)
    return {
      score: elapsed,
      figures: [[text('sent'), number(game.garbage.sent)], lines],
      brief: [clock, lineCount],
    };
  if (hasWinningTime(game)) return { score: elapsed, figures: [score], brief: [lineCount, clock] };
  const brief = [text('pointCount', { count: game.score }), lineCount];
  if (game.goal?.unit === 'lines') return { score: lines, figures: [score, elapsed], brief };
  return { score, figures: [lines, [text('level'), number(game.level)], elapsed], brief };
}

/** `showsDetails` is whether the player has opened the stopwatch, and so wants hundredths of a second. */
export function describeResult(game: ReadonlyDropGame, words: DropWords, showsDetails = false): Result {
  const { text, number } = words;
  const { status, goal, options } = game;
  const { opponent } = options;
  const time = (ms: number): string => words.time(ms, showsDetails && isMeasured(game) ? 2 : 0);
  const missedGoal = status !== 'won' && goal;
  return {
    ...describeEnding(game, words),
    ...listFigures(game, time(game.elapsed), words),
    name: text('blockDrop'),
    isWon: status === 'won',
    keepsTitle: Boolean(missedGoal || opponent),
    headline:
      isRace(game) || opponent
        ? { elapsed: (best) => time(best) !== time(game.elapsed) && `${text('bestTime')} ${time(best)}` }
        : { score: (best) => best !== game.score && `${text('bestScore')} ${number(best)}` },
    remarks: [
      typeof opponent === 'number' && text('match', { strength: opponent }),
      missedGoal && describeGoal(missedGoal, words),
      !options.gravity && text('untimed'),
    ].filter(Boolean) as string[],
  };
}
