import { lastOf } from '../../../../../session/happenings.js';
import type { ReadonlyDropGame } from '../../../engine/game.js';
import type { DropSession } from '../../../session/definition.js';
import { winnerOf } from '../verdict.js';

const isTally = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);

/** Each friend's wins. A match is saved with them, and brings them back. */
export class Tally {
  readonly #session: DropSession;
  #match?: ReadonlyDropGame;
  /** The wins before that match. */
  #earlier = [0, 0];

  constructor(session: DropSession) {
    this.#session = session;
    this.#followDeal();
    session.happenings.listen((happenings) => lastOf(happenings, 'dealt') && this.#followDeal());
  }

  get wins(): number[] {
    const winner = this.#match?.isFinished ? winnerOf(this.#match) : undefined;
    return this.#earlier.map((wins, seat) => (seat === winner ? wins + 1 : wins));
  }

  /** For new players, before their first match. */
  reset(): void {
    this.#session.act('player', () => {
      this.#keep([0, 0]);
      this.#session.save();
    });
  }

  #followDeal(): void {
    const { game, notes } = this.#session;
    if (game.options.opponent !== 'friend') return;
    this.#keep(isTally(notes.tally) ? notes.tally : this.wins);
    this.#match = game;
  }

  #keep(earlier: number[]): void {
    this.#session.notes.tally = this.#earlier = earlier;
  }
}
