// Stored lists of deals, by which a deal is known when it comes again.

import type { Ledger, Store } from '../../../storage/store.js';
import type { ReadonlySlideGame } from '../engine/game.js';

const DEALS_KEPT = 100;

/** The latest first. */
type DealList = Ledger<{ deals: string[] }>;

export const dealList = (name: string): DealList => ({
  name,
  isSound: ({ deals }) => Array.isArray(deals),
  // There is no telling which of two devices listed a deal later, so the lists are joined in alphabetical order.
  merge: (one, other) => ({ deals: [...new Set([...one.deals, ...other.deals])].sort() }),
  empty: () => ({ deals: [] }),
});

/** A given board is the same deal under any seed. */
export const nameDeal = ({ options: { size, board, seed, scramble } }: ReadonlySlideGame): string =>
  JSON.stringify([size, board ?? seed, scramble]);

export function listDeal(store: Pick<Store, 'update'>, list: DealList, game: ReadonlySlideGame): void {
  store.update(list, (data) => void (data.deals = [nameDeal(game), ...data.deals].slice(0, DEALS_KEPT)));
}
