import type { Definition } from '../../../session/definition.js';
import type { Session } from '../../../session/session.js';
import { SLIDE, type SlideGame } from '../engine/game.js';
import { SLIDE_FRAME, SLIDE_OPTIONS, type SlideTable } from '../options.js';

export type SlideSession = Session<SlideGame, SlideTable>;

export const SLIDE_PUZZLE: Definition<SlideGame, SlideTable> = {
  kind: SLIDE,
  options: SLIDE_OPTIONS,
  frame: SLIDE_FRAME,
  waitsForStart: false,
  outcome: ({ moves, assisted }) => ({ moves, assisted }),
  recordKind: ({ options: { size, board, scramble }, assisted }) =>
    [size, board && `board ${board}`, scramble && `scramble ${scramble}`, assisted && 'assisted']
      .filter(Boolean)
      .join(' '),
  recordFigures: ({ moves, elapsed }) => ({ moves, elapsed }),
  keepsStreak: () => true,
};
