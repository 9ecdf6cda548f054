import type { Cause, Kind, View } from '../protocol.js';

export const TITLES: Record<Kind, string> = { drop: 'Block drop', slide: 'Puzzle race' };

export const LOST = 'No connection. Trying again…';

export const NO_KEYS = 'Click the game to use the keys.';

export function whyOf({ kind, grace }: View, hasWon: boolean, cause: Cause): string {
  const [winner, loser] = hasWon ? ['You', 'Your friend'] : ['Your friend', 'You'];
  if (cause === 'reloaded') return `${loser} loaded the page again, and so left the game.`;
  if (cause === 'gone') return `${loser} had no connection for more than ${grace / 1000} seconds.`;
  return kind === 'slide' ? `${winner} solved it first.` : `${loser} topped out first.`;
}

export function newsOf({ rival, round, grace }: View, isReady: boolean): string {
  if (!round)
    return rival === 'none' ? 'Waiting for your friend…' : 'Waiting until you both have this page open…';
  if (round.verdict) {
    if (rival === 'away') return 'Your friend has left.';
    if (rival === 'ready') return 'Your friend wants a rematch.';
    return isReady ? 'Waiting for your friend…' : '';
  }
  if (rival === 'away') return `Your friend is cut off. Waiting ${grace / 1000} s…`;
  return round.isFinished ? 'Finding out who was first…' : '';
}
