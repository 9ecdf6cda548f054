import type { SlideSession } from './definition.js';

/** Notes that the player had help. It is saved at once, so that a reload cannot wash the mark out. */
export function markAssisted(session: SlideSession): void {
  if (session.game.assisted) return;
  session.act((game) => {
    game.markAssisted();
    session.save();
  });
}
