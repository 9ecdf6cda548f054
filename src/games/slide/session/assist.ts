// A deal on which the player had help stays assisted, also when it comes again.

import type { GameSession } from '../../../session/session.js';
import type { Ledger, Store } from '../../../storage/store.js';
import type { ReadonlySlideGame, SlideGame } from '../engine/game.js';
import type { SlideTable } from '../options.js';

const DEALS_KEPT = 100;

/** The deals on which the player had help, the latest first. */
export const HELPED: Ledger<{ deals: string[] }> = {
  name: 'helped',
  isSound: ({ deals }) => Array.isArray(deals),
  // There is no telling which of two devices had help later, so the lists are joined in alphabetical order.
  merge: (one, other) => ({ deals: [...new Set([...one.deals, ...other.deals])].sort() }),
  empty: () => ({ deals: [] }),
};

/** A given board is the same deal under any seed. */
export const nameDeal = ({ options: { size, board, seed, scramble } }: ReadonlySlideGame): string =>
  JSON.stringify([size, board ?? seed, scramble]);

/** Marks a game whose deal is on the list, and lists the deal of a game that is marked. */
export function rememberHelp(game: SlideGame, store: Pick<Store, 'view' | 'update'>): void {
  const name = nameDeal(game);
  if (store.view(HELPED).deals.includes(name)) game.markAssisted();
  else if (game.assisted) {
    store.update(HELPED, (data) => void (data.deals = [name, ...data.deals].slice(0, DEALS_KEPT)));
  }
}

/** Notes that the player had help. It is saved at once, so that a reload does not remove the mark. */
export function markAssisted(session: GameSession<SlideGame, SlideTable>): void {
  if (session.game.assisted) return;
  session.act('player', (game) => {
    game.markAssisted();
    rememberHelp(game, session.store);
    session.save();
  });
}
