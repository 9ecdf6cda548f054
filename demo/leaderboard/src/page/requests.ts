import type { Deal, Receipt, Refused, Standings, Win } from '../api.js';

/** The server is where this script came from, which need not be where the page did. */
const SERVER = new URL('..', import.meta.url);
const PATIENCE = 15_000;

/** A request that did not succeed. Without a reason, nobody knows whether the server acted on it. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly reason?: string,
  ) {
    super(message);
  }
}

async function call<Answer>(path: string, request?: RequestInit): Promise<Answer> {
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(new URL(path, SERVER), { ...request, signal }).catch(() => {
    throw new Failure("Can't reach the server.");
  });
  // A proxy or a hotspot's login page may answer in the server's place.
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer as Answer;
  const { reason, error } = (answer ?? {}) as Partial<Refused>;
  if (reason && error && response.status < 500) throw new Failure(error, reason);
  throw new Failure(`The server did not answer properly (HTTP ${response.status}).`);
}

export const fetchStandings = (): Promise<Standings> => call('contest');

export const fetchDeal = (): Promise<Deal> => call('games', { method: 'POST' });

export const sendWin = (win: Win): Promise<Receipt> =>
  call('wins', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(win),
  });
