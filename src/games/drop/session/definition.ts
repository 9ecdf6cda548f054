import type { Definition } from '../../../session/definition.js';
import type { Session } from '../../../session/session.js';
import { DROP, type DropGame } from '../engine/game.js';
import type { Dealt } from '../engine/queue.js';
import { DROP_FRAME, DROP_OPTIONS, type DropTable } from '../options.js';

export type DropSession = Session<DropGame, DropTable>;

/** Before the start, the first piece is still to come. */
export const comingAtStart = (game: DropGame): Dealt[] => [game.current, ...game.queue.previews].slice(0, -1);

/** Whether the game was a race to a number of lines or points, and was won. */
export const isFinishedRace = (game: Readonly<DropGame>): boolean =>
  game.status === 'won' && game.goal?.unit !== 'seconds';

export const BLOCK_DROP: Definition<DropGame, DropTable> = {
  kind: DROP,
  options: DROP_OPTIONS,
  frame: DROP_FRAME,
  waitsForStart: true,
  stateBeforeStart: (game) => ({ piece: null, next: comingAtStart(game).map(({ kind }) => kind) }),
  outcome: ({ score, lines }) => ({ score, lines }),
  recordKind: ({ options: { rules, size, level, goal, board, pieces, gravity } }) =>
    [
      rules,
      size,
      `level ${level}`,
      goal,
      board && `board ${board}`,
      pieces && `pieces ${pieces}`,
      !gravity && 'untimed',
    ]
      .filter(Boolean)
      .join(' '),
  recordFigures: (game) => ({
    score: game.score,
    lines: game.lines,
    ...(isFinishedRace(game) && { elapsed: game.elapsed }),
  }),
  keepsStreak: ({ goal, status }) => !goal || status === 'won',
};
