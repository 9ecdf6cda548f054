// A deal on which the player had help stays assisted, also when it comes again.

import type { GameSession } from '../../../session/session.js';
import type { Store } from '../../../storage/store.js';
import type { SlideGame } from '../engine/game.js';
import type { SlideTable } from '../options.js';
import { dealList, listDeal, nameDeal } from './deal-list.js';

/** The deals on which the player had help. */
export const HELPED = dealList('helped');

/** Marks a game whose deal is on the list, and lists the deal of a game that is marked. */
export function rememberHelp(game: SlideGame, store: Pick<Store, 'view' | 'update'>): void {
  if (store.view(HELPED).deals.includes(nameDeal(game))) game.markAssisted();
  else if (game.assisted) listDeal(store, HELPED, game);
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
