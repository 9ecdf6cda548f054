// What the puzzle stores besides its game, records and settings.

import type { Ledger } from '../../../storage/store.js';

/** An attempt without help. */
export interface Attempt {
  /** As in the records. */
  kind: string;
  /** False if it was given up, or its limit ran out. */
  isWon: boolean;
  elapsed: number;
  /** Dropped from the oldest attempts where there is no room. */
  replay?: string;
}

const isAttempt = ({ kind, elapsed, replay = '' }: Attempt): boolean =>
  typeof kind === 'string' && Number.isFinite(elapsed) && typeof replay === 'string';

/** The latest first. */
export const ATTEMPTS: Ledger<{ attempts: Attempt[] }> = {
  name: 'attempts',
  migrations: [],
  isSound: ({ attempts }) => attempts.every(isAttempt),
  empty: () => ({ attempts: [] }),
};

/** The deals on which the player had help, the latest first. */
export const HELPED: Ledger<{ deals: string[] }> = {
  name: 'helped',
  migrations: [],
  isSound: ({ deals }) => Array.isArray(deals),
  empty: () => ({ deals: [] }),
};
