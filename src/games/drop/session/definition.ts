import type { Definition } from '../../../session/definition.js';
import type { GameSession } from '../../../session/session.js';
import { DROP, type DropGame, type ReadonlyDropGame } from '../engine/game.js';
import type { Dealt } from '../engine/queue.js';
import { DROP_FRAME, DROP_OPTIONS, type DropTable } from '../options.js';

export type DropSession = GameSession<DropGame, DropTable>;

/** Whether the game on screen has started. A replay and a demo always have. */
export const hasStarted = ({ screen, status }: DropSession): boolean =>
  screen.standIn !== undefined || status !== 'ready';

/** Under a time limit nobody may plan while the clock stands, so the pieces are then neither shown nor spoken. */
export const hidesPieces = ({ game, status, screen }: DropSession): boolean =>
  Boolean(game.limit.seconds) && !screen.standIn && (status === 'ready' || status === 'paused');

/** Before the start, the first piece is still to come. */
export const comingAtStart = (game: ReadonlyDropGame): Dealt[] =>
  [game.current, ...game.queue.previews].slice(0, -1);

/** Whether the game is about reaching a number of lines, points or garbage rows soon. */
export const isRace = ({ goal, options }: ReadonlyDropGame): boolean =>
  goal !== undefined && goal.unit !== 'seconds' && !options.opponent;

/** Whether the game was won, and its time is therefore a result. */
export const hasWinningTime = ({ status, goal }: ReadonlyDropGame): boolean =>
  status === 'won' && goal?.unit !== 'seconds';

const canBeWon = ({ goal, options }: ReadonlyDropGame): boolean => Boolean(goal ?? options.opponent);

const isEndless = (game: ReadonlyDropGame): boolean => !canBeWon(game) && !game.options.limit;

/** A game of this many pieces or milliseconds is not thrown away unasked. */
const LONG_GAME = { locked: 10, elapsed: 20_000 };

/** A match between friends is the other player's too, so one piece is enough. */
function isLong({ locked, elapsed, opponent, options }: ReadonlyDropGame): boolean {
  const hasPieces =
    options.opponent === 'friend' ? locked + opponent!.locked > 0 : locked >= LONG_GAME.locked;
  return hasPieces || elapsed >= LONG_GAME.elapsed;
}

export const BLOCK_DROP: Definition<DropGame, DropTable> = {
  kind: DROP,
  options: DROP_OPTIONS,
  frame: DROP_FRAME,
  movesByItself: true,
  isRunByHost: ({ options }) => options.opponent === 'remote',
  isUnrecorded: ({ options }) => options.opponent === 'friend',
  isLong,
  countsIfGivenUp: (game) => isEndless(game) && game.score > 0,
  stateOf: (game, status) =>
    status === 'ready' ? { piece: null, next: comingAtStart(game).map(({ kind }) => kind) } : {},
  outcome: ({ score, lines, reason }) => ({ score, lines, ...(reason && { reason }) }),
  recordKind: ({ garbage, options: { rules, size, level, goal, limit, opponent, board, pieces, gravity } }) =>
    [
      rules,
      size,
      `level ${level}`,
      goal,
      limit && `limit ${limit}`,
      opponent && `opponent ${opponent}`,
      board && `board ${board}`,
      pieces && `pieces ${pieces}`,
      !gravity && 'untimed',
      // Rows that the host sent are nearly free lines.
      !opponent && garbage.received && 'linked',
    ]
      .filter(Boolean)
      .join(' '),
  recordFigures: (game) => ({
    score: game.score,
    lines: game.lines,
    ...(hasWinningTime(game) && { elapsed: game.elapsed }),
  }),
  keepsStreak: (game) => !canBeWon(game) || game.status === 'won',
};
