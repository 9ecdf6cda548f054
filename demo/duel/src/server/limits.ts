import type { IncomingMessage } from 'node:http';
import type { Refusal } from '../protocol.js';

export const LONGEST_MESSAGE = 2000;
/** Past this many bytes a message is not even read, and the connection closes with WebSocket's own code 1009. */
export const LONGEST_READ = 16_000;
/** Three times what a fast player's page sends. */
export const MESSAGES = { most: 400, period: 10_000 };
/** A room closes when nobody has been in it for this long. */
export const EMPTY_ROOM_LIFE = 30 * 60_000;

const REFUSALS: Record<Refusal['reason'], string> = {
  origin: 'The duel server is not open to this site. Its owner can add the site to ORIGINS.',
  rate: 'Too many messages or connections came from here. Wait a minute, then try again.',
  size: `A message was too long: at most ${LONGEST_MESSAGE} bytes.`,
  message: 'The server could not read a message from this page.',
  full: 'The server has no room for another game. Try again later.',
  rooms: 'Too many games are open from your network. Use one of them, or try again later.',
  unknown: 'There is no game at this link. It may have closed, or a part of the link is missing.',
  taken: 'This game is taken: it already has two players. If one has just left, try again in a minute.',
  replaced: 'You have opened this game in another tab.',
};

export const refusal = (reason: Refusal['reason']): Refusal => ({ reason, message: REFUSALS[reason] });

/** Returns a function that counts one use by `key`, and says whether that is within the limit. */
export function rateLimit({ most, period }: typeof MESSAGES): (key?: string) => boolean {
  const uses = new Map<string, number>();
  let endsAt = 0;
  return (key = '') => {
    if (performance.now() >= endsAt) {
      uses.clear();
      endsAt = performance.now() + period;
    }
    const count = (uses.get(key) ?? 0) + 1;
    uses.set(key, count);
    return count <= most;
  };
}

/** Browsers always name the page's origin. Other programs can name any, so they need not. */
export const isAllowedOrigin = ({ headers: { origin, host } }: IncomingMessage, origins: string[]): boolean =>
  !origin || [`http://${host}`, `https://${host}`, ...origins].includes(origin);

/** Each proxy adds the address that it saw. What comes before those is only the visitor's word. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const hops = [...(headers['x-forwarded-for']?.toString().split(',') ?? []), socket.remoteAddress ?? ''];
  return (hops.at(-1 - proxies) ?? hops[0] ?? '').trim();
}
