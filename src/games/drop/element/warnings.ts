import type { DropContext } from '../features/context.js';

/** Tells the host of options under which a player wins by doing nothing, once each time that they are set. */
export function warnOfOptions({ host, session, report }: DropContext): void {
  let hasWarned = false;
  host.addController({
    hostUpdate() {
      const { goal, options } = session.game;
      const isWonByWaiting = goal?.unit === 'seconds' && !options.gravity;
      const message = `goal="${options.goal}" with gravity="off" is won by waiting: use a goal of lines or points, or gravity`;
      if (isWonByWaiting && !hasWarned) report({ code: 'option', message });
      hasWarned = isWonByWaiting;
    },
  });
}
