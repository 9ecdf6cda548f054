import { lastOf, type Report } from '../../../session/happenings.js';
import type { DropSession } from './definition.js';

/** Tells the host, once, of options under which a player wins by doing nothing. */
export function warnOfIdleWin(session: DropSession, report: Report): void {
  let wasIdleWin = false;
  session.happenings.listen((happenings) => {
    if (!lastOf(happenings, 'dealt')) return;
    const { goal, options } = session.game;
    const isIdleWin = goal?.unit === 'seconds' && !options.gravity;
    if (isIdleWin && !wasIdleWin) {
      const message = `goal="${options.goal}" with gravity="off" is won by waiting: use a goal of lines or points, or gravity`;
      report({ code: 'option', message });
    }
    wasIdleWin = isIdleWin;
  });
}
