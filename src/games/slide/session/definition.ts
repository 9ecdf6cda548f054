import type { Definition } from '../../../session/definition.js';
import type { GameSession } from '../../../session/session.js';
import { SLIDE, type SlideGame } from '../engine/game.js';
import { SLIDE_FRAME, SLIDE_OPTIONS, type SlideTable } from '../options.js';
import { HELPED, rememberHelp } from './assist.js';
import { nameDeal } from './deal-list.js';
import { levelAfter, levelNames, pictureIndex, rulesAt, startLevel } from './levels.js';

export type SlideSession = GameSession<SlideGame, SlideTable>;

/** A game that has reached either of these is not thrown away without a question. */
const LONG_GAME = { moves: 30, elapsed: 20_000 };

export const SLIDE_PUZZLE: Definition<SlideGame, SlideTable> = {
  kind: SLIDE,
  options: SLIDE_OPTIONS,
  frame: SLIDE_FRAME,
  movesByItself: false,
  waitsForStart: ({ options }) => Boolean(options.cover),
  optionsAt: rulesAt,
  levelAfter,
  levelNames,
  startLevel,
  motif: ({ pictures, src }) => pictures?.[0]?.src ?? src,
  isSameDeal: (one, other) => nameDeal(one) === nameDeal(other),
  // A given board has records of its own, in which every attempt is a repeat.
  repeats: (won, next) => !next.options.board && nameDeal(won) === nameDeal(next),
  sections: [HELPED],
  prepare: rememberHelp,
  stateOf: (_game, status, place, values) => ({
    picture: pictureIndex(values, place) ?? null,
    ...(status === 'paused' && { canUndo: false, canRedo: false }),
  }),
  isLong: ({ moves, elapsed }) => moves >= LONG_GAME.moves || elapsed >= LONG_GAME.elapsed,
  outcome: ({ moves, assisted, reason }) => ({ moves, assisted, ...(reason && { reason }) }),
  recordKind: ({ options: { size, board, scramble, labels }, assisted }) =>
    [
      size,
      board && `board ${board}`,
      scramble && `scramble ${scramble}`,
      labels && `labels "${labels}"`,
      assisted && 'assisted',
    ]
      .filter(Boolean)
      .join(' '),
  recordFigures: ({ status, moves, elapsed }) => (status === 'won' ? { moves, elapsed } : {}),
  keepsStreak: ({ status }) => status === 'won',
};
