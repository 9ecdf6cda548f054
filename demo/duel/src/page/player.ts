import { attacksFrom, MOST_ATTACKS } from '../protocol.js';
import type { Attacks, Board, Report, ToServer, View } from '../protocol.js';

/** What the protocol needs of a game. */
export interface Game {
  readonly progress: Pick<Report, 'elapsed' | 'isFinished'>;
  readonly board: Board;
  receive(rows: number): void;
}

/** A page's half of the protocol. It knows nothing of sockets or of the page. */
export class Player {
  #round = 0;
  #game?: Game;
  #unconfirmed: Attacks = { first: 0, rows: [] };
  #received = 0;
  #isReady = false;
  #sentBoard = '';
  #startsAt = Infinity;

  constructor(
    readonly send: ToServer,
    readonly deal: (view: View, round: NonNullable<View['round']>) => Game,
  ) {}

  /** The time since the countdown's end. It goes by the date, which also runs while a phone sleeps. */
  get sinceStart(): number {
    return Date.now() - this.#startsAt;
  }

  get isReady(): boolean {
    return this.#isReady;
  }

  /** Whether the player wants the next round. Each deal takes that back. */
  set isReady(isReady: boolean) {
    this.#isReady = isReady;
    this.report();
  }

  hear(view: View): void {
    const { round } = view;
    const isNew = round && round.number !== this.#round;
    // The view that was quickest on its way tells the start best.
    if (round) this.#startsAt = Math.min(isNew ? Infinity : this.#startsAt, Date.now() + round.startsIn);
    if (isNew) {
      this.#round = round.number;
      this.#unconfirmed = { first: 0, rows: [] };
      this.#received = 0;
      this.#isReady = false;
      this.#game = this.deal(view, round);
    }
    if (round) {
      this.#unconfirmed = attacksFrom(this.#unconfirmed, round.received);
      for (const rows of attacksFrom(round.attacks, this.#received).rows) {
        this.#received++;
        this.#game?.receive(rows);
      }
    }
    // The other page may have missed the board.
    this.#sentBoard = '';
    this.report();
  }

  attack(rows: number): void {
    this.#unconfirmed.rows.push(rows);
    this.report();
  }

  report(): void {
    const { first, rows } = this.#unconfirmed;
    this.send.report({
      round: this.#round,
      attacks: { first, rows: rows.slice(0, MOST_ATTACKS) },
      received: this.#received,
      isReady: this.#isReady,
      ...(this.#game?.progress ?? { elapsed: 0, isFinished: false }),
    });
  }

  /** Sends the board, if it has changed. */
  showBoard(): void {
    const board = this.#game?.board;
    const text = JSON.stringify(board);
    if (board && text !== this.#sentBoard) this.send.board(board);
    this.#sentBoard = text;
  }
}
