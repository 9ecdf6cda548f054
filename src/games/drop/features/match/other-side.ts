import type { DropGame } from '../../engine/game.js';
import type { DropHappening } from '../../engine/happenings.js';
import type { DropSession } from '../../session/definition.js';

/**
 * Calls `show` after each change on screen, with what happened on the other side of a match. The session says only
 * that this side changed.
 */
export function followOtherSide(
  { screen }: DropSession,
  side: () => DropGame | undefined,
  show: (news: DropHappening[]) => void,
): void {
  const heard: DropHappening[] = [];
  let followed: DropGame | undefined;
  let stop: (() => void) | undefined;
  const follow = (): void => {
    stop?.();
    heard.length = 0;
    followed = side();
    stop = followed?.happenings.listen((happening) => heard.push(happening));
  };
  follow();
  screen.changes.listen((happenings) => {
    // A replay that has skipped ahead tells of no happenings, and what it skipped is not shown.
    if (side() !== followed || (screen.standIn && !happenings.length)) follow();
    show(heard.splice(0));
  });
}
