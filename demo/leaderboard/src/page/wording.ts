import type { DropState, SlideState } from 'tileplay/engine';
import type { Deal, Entry, RankBy, Receipt, Standings } from '../api.js';

const count = (number: number, unit: string): string =>
  `${number.toLocaleString('en')} ${unit}${number === 1 ? '' : 's'}`;

/** As `1:05.3`. */
export function clock(ms: number): string {
  const tenths = Math.floor(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

export const figureText = (figure: number, rankBy: RankBy): string =>
  rankBy === 'elapsed' ? clock(figure) : count(figure, rankBy === 'moves' ? 'move' : 'point');

export const summaryOf = (state: SlideState | DropState): string =>
  `${state.status === 'won' ? 'You won: ' : ''}${'moves' in state ? count(state.moves, 'move') : count(state.score, 'point')} in ${clock(state.elapsed)}`;

export function taskOf({ game, options: { limit, goal } }: Deal): string {
  const within = limit ? ` within ${limit.replace(',', ' and')}` : '';
  if (game === 'slide-puzzle') return `Solve the puzzle${within}.`;
  if (!goal) return limit ? `Score all you can${within}.` : 'Play until the stack reaches the top.';
  if (goal.endsWith('garbage')) return `Dig through ${count(parseInt(goal), 'row')}${within}.`;
  const aim = count(parseInt(goal), goal.replace(/^\d+ |s$/g, ''));
  return `${goal.endsWith('seconds') ? 'Last' : 'Reach'} ${aim}${within}.`;
}

/** As `2:05 PM`, with the date if it is not today's. The seconds are cut off, which errs on the safe side. */
function timeOfDay(time: number): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], { dateStyle: isToday ? undefined : 'medium', timeStyle: 'short' });
}

export function deadlineText(deadline?: number): string {
  if (!deadline) return 'Send it soon.';
  return Date.now() < deadline
    ? `Send it by ${timeOfDay(deadline)}, or it will not count.`
    : `The time to send it ended at ${timeOfDay(deadline)}. It counts only if it reached the server before then.`;
}

export const NOTE_CODE = 'Note your code now: this browser may not keep it.';

export const REWARDS: Record<Standings['reward'], string> = {
  none: '',
  code: 'A win earns a code.',
  gone: 'All the codes have been given out, but a win still counts on the boards.',
};

export const ORDERS: Record<RankBy, string> = {
  moves: 'Fewest moves first, then the shorter time.',
  elapsed: 'Shortest time first.',
  score: 'Highest score first.',
};

/** Where an entry stands. The server lists only the best, so it is on a board or just behind its end. */
export function placeOf({ entry, standings: { today, allTime } }: Receipt): string {
  const placeIn = (board: Entry[]): number => board.findIndex(({ id }) => id === entry.id) + 1;
  const places = [
    placeIn(today) && `number ${placeIn(today)} today`,
    placeIn(allTime) && `number ${placeIn(allTime)} of all time`,
  ].filter(Boolean);
  if (places.length) return `You are ${places.join(' and ')}.`;
  const last = today.at(-1);
  return last?.figure === entry.figure && last.elapsed === entry.elapsed
    ? "It ties with today's last place, which the earlier entry keeps."
    : 'It is not among the best on the boards.';
}
