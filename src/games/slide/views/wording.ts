// The puzzle in words, for the screen and for screen readers.

import type { Allowance } from '../../../core/allowance.js';
import type { Result } from '../../../views/result.js';
import type { ReadonlySlideGame } from '../engine/game.js';
import type { Level } from '../session/levels.js';
import type { SlideWords } from './words.js';

/** A kind of game is named by this many characters of its labels at most. */
const LABELS_IN_NAME = 24;

export const nameTile = (
  tile: number,
  { labels }: Pick<ReadonlySlideGame, 'labels'>,
  { text, number }: SlideWords,
): string => (tile ? (labels?.[tile - 1] ?? number(tile)) : text('gap'));

export const describeCell = (game: ReadonlySlideGame, cell: number, words: SlideWords): string =>
  words.text('cell', {
    tile: nameTile(game.board.tiles[cell], game, words),
    row: Math.floor(cell / game.board.columns) + 1,
    column: (cell % game.board.columns) + 1,
  });

export const describeLevel = ({ index, count }: Level, { text }: SlideWords): string =>
  text('pictureOf', { index: index + 1, count });

export const describeLeft = ({ unit, left: count }: Allowance, { text }: SlideWords): string =>
  text(unit === 'moves' ? 'movesRemain' : 'secondsRemain', { count });

/** One part for each term, so that a line can break between them. */
export const describeLimit = (
  { limit: { seconds, moves } }: ReadonlySlideGame,
  { text, time }: SlideWords,
): string[] =>
  [...(seconds ? [time(seconds * 1000)] : []), ...(moves ? [text('moveCount', { count: moves })] : [])].map(
    (term, index) => (index ? term : `${text('limit')}: ${term}`),
  );

/** Takes apart the name that a kind of game has in the records. */
export function nameKind(kind: string, { text }: SlideWords): string {
  const [, size = kind, board, scramble, labels, assisted] =
    /^(\d+x\d+)(?: board ([\d /]+\d))?(?: scramble (\d+))?(?: labels "(.*)")?( assisted)?$/.exec(kind) ?? [];
  const characters = [...(labels?.replaceAll('|', ' ') ?? '')];
  return [
    size.replace('x', '×'),
    board && text('givenBoard'),
    scramble && text('fromSolved', { count: Number(scramble) }),
    characters.slice(0, LABELS_IN_NAME).join('') + (characters.length > LABELS_IN_NAME ? '…' : ''),
    assisted && text('assisted'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function describeEnding(
  { reason }: ReadonlySlideGame,
  level: Level | undefined,
  { text }: SlideWords,
): Pick<Result, 'title' | 'again'> {
  if (reason)
    return { title: text(reason === 'moves' ? 'outOfMoves' : 'outOfTime'), again: text('tryAgain') };
  if (level?.isLast) return { title: text('allSolved'), again: text('startOver') };
  return { title: text('solved'), again: text(level ? 'nextPicture' : 'playAgain') };
}

export function describeResult(game: ReadonlySlideGame, level: Level | undefined, words: SlideWords): Result {
  const { text, number, time } = words;
  const { board, status, moves, elapsed, assisted } = game;
  return {
    ...describeEnding(game, level, words),
    name: `${text('puzzle')} ${number(board.columns)}×${number(board.rows)}`,
    isWon: status === 'won',
    keepsTitle: status !== 'won' || assisted || level?.isLast,
    isInterim: status === 'won' && level?.isLast === false,
    figures: [
      [text('moves'), number(moves)],
      [text('time'), time(elapsed)],
    ],
    brief: [text('moveCount', { count: moves }), time(elapsed)],
    headline: {
      moves: (best) => best !== moves && `${text('bestMoves')} ${number(best)}`,
      elapsed: (best) => time(best) !== time(elapsed) && `${text('bestTime')} ${time(best)}`,
    },
    remarks: assisted ? [text('assisted')] : [],
  };
}
