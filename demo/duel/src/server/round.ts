import { randomBytes } from 'node:crypto';
import { attacksFrom, MOST_ATTACKS } from '../protocol.js';
import type { Attacks, Cause, Kind, Report, View } from '../protocol.js';

const COUNTDOWN = 3000;

export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export const otherThan = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

class Side {
  /** Attacks on this player wait here until the page confirms them. */
  inbox: Attacks = { first: 0, rows: [] };
  elapsed = 0;
  isFinished = false;

  get attackCount(): number {
    return this.inbox.first + this.inbox.rows.length;
  }
}

/** One game between the two. It passes on their attacks, and names the winner once. */
export class Round {
  verdict?: { winner: Seat; cause: Cause };
  readonly #seed = randomBytes(9).toString('base64url');
  readonly #sides = [new Side(), new Side()] as const;
  /** The earliest finish by the pages' own clocks, and when the server heard of it. */
  #finish?: { seat: Seat; elapsed: number; heardAt: number };

  constructor(
    readonly number: number,
    readonly kind: Kind,
    readonly dealtAt: number,
  ) {}

  /** Since when one player's finish has waited for the other's clock. */
  get inDoubtSince(): number | undefined {
    return this.verdict ? undefined : this.#finish?.heardAt;
  }

  /** Returns whether the report brought a new attack or a finish, which the other page must hear at once. */
  hear(seat: Seat, { attacks, received, elapsed, isFinished }: Report, now: number): boolean {
    if (this.verdict) return false;
    const [own, other] = [this.#sides[seat], this.#sides[otherThan(seat)]];
    if (received > own.inbox.first) own.inbox = attacksFrom(own.inbox, Math.min(received, own.attackCount));
    const space = this.kind === 'drop' ? MOST_ATTACKS - other.inbox.rows.length : 0;
    const fresh = attacksFrom(attacks, other.attackCount).rows.slice(0, space);
    other.inbox.rows.push(...fresh);

    const hasJustFinished = isFinished && !own.isFinished;
    if (!own.isFinished) Object.assign(own, { elapsed, isFinished });
    if (hasJustFinished && elapsed < (this.#finish?.elapsed ?? Infinity)) {
      this.#finish = { seat, elapsed, heardAt: now };
    }
    // A slow connection must not decide. So a finish counts once the other's game is known to have lasted as long.
    const finish = this.#finish;
    if (finish && this.#sides[otherThan(finish.seat)].elapsed >= finish.elapsed) this.countFinish();
    return fresh.length > 0 || hasJustFinished;
  }

  /** The first to finish a puzzle wins, and the first to top out loses. */
  countFinish(): void {
    if (!this.#finish) return;
    const { seat } = this.#finish;
    this.verdict ??= { winner: this.kind === 'slide' ? seat : otherThan(seat), cause: 'play' };
  }

  /** A player who has finished has nothing more to tell, and is free to go. */
  forfeit(seat: Seat, cause: Cause): void {
    if (!this.#sides[seat].isFinished) this.verdict ??= { winner: otherThan(seat), cause };
  }

  viewFor(seat: Seat, now: number): View['round'] {
    const { first, rows } = this.#sides[seat].inbox;
    return {
      number: this.number,
      seed: this.#seed,
      startsIn: Math.round(this.dealtAt + COUNTDOWN - now),
      isFinished: this.#sides[seat].isFinished,
      attacks: { first, rows: [...rows] },
      received: this.#sides[otherThan(seat)].attackCount,
      verdict: this.verdict && { hasWon: this.verdict.winner === seat, cause: this.verdict.cause },
    };
  }
}
