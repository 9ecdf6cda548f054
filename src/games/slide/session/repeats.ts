import { seededRandom } from '../../../core/random.js';
import { range } from '../../../core/range.js';
import { lastOf } from '../../../session/happenings.js';
import type { Board } from '../engine/board.js';
import { dealScrambled } from '../engine/deal.js';
import type { SlideSession } from './definition.js';

const DAYS = 100;
/** More days than this among them, on which an earlier board comes again, are too many. */
const MOST_REPEATS = 10;

function countBoards({ columns, rows }: Board, scramble: number): number {
  const random = seededRandom('days');
  return new Set(range(DAYS).map(() => dealScrambled(columns, rows, scramble, random).tiles.join())).size;
}

/** Warns a host whose daily game would often repeat a board, because few are that many moves from solved. */
export function watchForRepeats(session: SlideSession, warn: (warning: string) => void): void {
  const checked = new Set<string>();
  session.happenings.listen((happenings) => {
    if (!lastOf(happenings, 'dealt') || !session.place.date) return;
    const { size, scramble } = session.game.options;
    const choice = `scramble="${scramble}" on ${size}`;
    if (!scramble || checked.has(choice)) return;
    checked.add(choice);
    const count = countBoards(session.game.dealt, scramble);
    if (DAYS - count <= MOST_REPEATS) return;
    warn(
      `${choice} repeats often, with about ${count} different boards in ${DAYS} days: leave it out of a daily game`,
    );
  });
}
