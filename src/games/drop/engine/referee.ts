// Decides a match between friends who have the same goal or limit.

import type { LimitUnit } from './notation.js';

/** What the referee sees of one friend's game. */
interface Side {
  status: string;
  score: number;
  progress: number;
  piecesLeft: number;
}

export interface Decision {
  /** Above 0 if the first side wins, below 0 if the second does, and 0 for a draw. */
  lead: number;
  /** The limit that ran out for both. */
  reason?: LimitUnit;
}

/** Reaching the goal wins even as the stack tops out. */
const rankOf = ({ progress, status }: Side): number => (progress >= 1 ? 1 : status === 'over' ? -1 : 0);

/** Nothing while the match goes on. Where both sides end alike, the score decides. */
export function decide(first: Side, second: Side, isTimeUp: boolean): Decision | undefined {
  const [rank, otherRank] = [rankOf(first), rankOf(second)];
  if (rank !== otherRank) return { lead: rank - otherRank };
  const lead = first.score - second.score;
  if (rank) return { lead };
  if (isTimeUp) return { lead, reason: 'seconds' };
  return first.piecesLeft || second.piecesLeft ? undefined : { lead, reason: 'pieces' };
}
