// Under a cover with a time limit, the player must not know the board before the clock starts.

import { lastOf } from '../../../session/happenings.js';
import type { ReadonlySlideGame } from '../engine/game.js';
import { dealList, listDeal, nameDeal } from './deal-list.js';
import type { SlideSession } from './definition.js';
import { isFixed } from './fixed-deal.js';

/** The fixed deals whose cover the player has lifted. */
const SEEN = dealList('seen');

/** Whether the game counts only when the player first sees its board. */
const countsOnce = ({ options, limit }: ReadonlySlideGame): boolean =>
  Boolean(options.cover && limit.seconds);

/** Whether the player must be told that it is practice. A daily game says that beside its date. */
export const isSecondTry = ({ game, standing, day }: SlideSession): boolean =>
  countsOnce(game) && standing.isPractice && !day;

/** Whether the player's Restart must deal another board. */
export const restartDeals = (session: SlideSession): boolean =>
  countsOnce(session.game) && session.status !== 'ready' && !isFixed(session);

/** Makes practice of a fixed deal that comes again, except by the host's `restart()`. A daily game has one try anyway. */
export function watchForSeenDeals(session: SlideSession): void {
  session.addSection(SEEN);
  session.happenings.listen((happenings) => {
    if (!lastOf(happenings, 'dealt', 'status-change')) return;
    const { game, status, actor, store, day } = session;
    if (!countsOnce(game) || !isFixed(session) || day) return;
    const isSeen = store.view(SEEN).deals.includes(nameDeal(game));
    const comesAgain = status === 'ready' && (actor === 'player' || lastOf(happenings, 'dealt'));
    if (isSeen && comesAgain) session.markPractice();
    else if (!isSeen && status !== 'ready') listDeal(store, SEEN, game);
  });
}
