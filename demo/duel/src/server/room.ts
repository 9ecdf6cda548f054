import { randomBytes } from 'node:crypto';
import { PULSE, SILENCE } from '../protocol.js';
import type { Board, Hello, Kind, Refusal, Report, View } from '../protocol.js';
import { EMPTY_ROOM_LIFE } from './limits.js';
import { otherThan, Round, SEATS, type Seat } from './round.js';

/** How a room reaches a connection, in whichever process that is. */
export interface Post {
  view(connection: string, view: View): void;
  board(connection: string, board: Board): void;
  /** Closes it. Without a reason the page may connect again. */
  dismiss(connection: string, reason?: Refusal['reason']): void;
}

/** What a connection says or does after it has joined. */
export type News = { report: Report } | { board: Board } | { hasLeft: true };

/** A room's answer to a page that wants a seat. */
export type Admission = 'seated' | 'taken' | 'replaced';

interface Occupant extends Pick<Hello, 'player' | 'visit'> {
  connection?: string;
  heardAt: number;
  /** When it was last sent a view. */
  shownAt: number;
  isReady: boolean;
}

/** Two seats, and the rounds that are played in them. It has no timer or socket of its own. */
export class Room {
  /** 128 random bits. */
  readonly code = randomBytes(16).toString('hex');
  readonly #occupants: Occupant[] = [];
  readonly #earlierWins: [number, number] = [0, 0];
  #round?: Round;

  constructor(
    readonly kind: Kind,
    readonly grace: number,
    readonly post: Post,
    readonly now = () => performance.now(),
  ) {}

  get isAbandoned(): boolean {
    return SEATS.every((seat) => this.#silenceOf(seat) > EMPTY_ROOM_LIFE);
  }

  join(connection: string, hello: Hello): Admission {
    const seat = this.#seatFor(hello);
    if (typeof seat === 'string') return seat;
    const { player, visit } = hello;
    const earlier = this.#occupants[seat];
    const isNewPage = earlier?.visit !== visit;
    // The game under way was in the page that is gone.
    if (isNewPage) this.#round?.forfeit(seat, 'reloaded');
    this.#occupants[seat] = { player, visit, connection, heardAt: this.now(), shownAt: 0, isReady: false };
    if (earlier?.connection) this.post.dismiss(earlier.connection, isNewPage ? 'replaced' : undefined);
    this.#announce();
    return 'seated';
  }

  hear(connection: string, news: News): void {
    const seat = SEATS.find((seat) => this.#occupants[seat]?.connection === connection);
    const own = seat === undefined ? undefined : this.#occupants[seat];
    if (seat === undefined || !own) return;
    if ('hasLeft' in news) {
      own.connection = undefined;
      return this.#announce();
    }
    own.heardAt = this.now();
    if ('report' in news) return this.#hearReport(seat, own, news.report);
    const rival = this.#occupants[otherThan(seat)]?.connection;
    if (rival && 'well' in news.board === (this.kind === 'drop')) this.post.board(rival, news.board);
  }

  /** To be called a few times a second. */
  tick(): void {
    const round = this.#round;
    const [verdict, inDoubtSince] = [round?.verdict, round?.inDoubtSince];
    for (const seat of this.#emptySeats) round?.forfeit(seat, 'gone');
    // A page that answers while its clock stands can't keep the other waiting for ever.
    if (this.now() - (inDoubtSince ?? Infinity) > this.grace) round?.countFinish();
    // In doubt, each view asks the page for its clock.
    const hasNews = round?.verdict !== verdict || inDoubtSince !== undefined;
    for (const seat of SEATS) {
      if (hasNews || this.now() - (this.#occupants[seat]?.shownAt ?? 0) >= PULSE) this.#show(seat);
    }
  }

  close(): void {
    for (const { connection } of this.#occupants) if (connection) this.post.dismiss(connection, 'unknown');
  }

  /** The one that has been empty longest comes first. */
  get #emptySeats(): Seat[] {
    const empty = SEATS.filter((seat) => this.#silenceOf(seat) > this.grace);
    return empty.sort((a, b) => this.#silenceOf(b) - this.#silenceOf(a));
  }

  #seatFor({ player, visit, isBack }: Hello): Seat | Exclude<Admission, 'seated'> {
    const own = SEATS.filter((seat) => this.#occupants[seat]?.player === player);
    const held = own.find((seat) => this.#occupants[seat]?.visit === visit);
    if (held !== undefined) return held;
    // An old tab that wakes up must not take the game from the one in use.
    if (isBack && own.length) return 'replaced';
    // A host whose page is still in view is trying the duel alone, in a second window.
    if (!this.#occupants[1] && this.#presenceOf(0) === 'ready') return 1;
    return own.find((seat) => this.#presenceOf(seat) === 'away') ?? own[0] ?? this.#emptySeats[0] ?? 'taken';
  }

  #silenceOf(seat: Seat): number {
    return this.now() - (this.#occupants[seat]?.heardAt ?? -Infinity);
  }

  #presenceOf(seat: Seat): View['rival'] {
    const occupant = this.#occupants[seat];
    if (!occupant) return 'none';
    if (!occupant.connection || this.#silenceOf(seat) > SILENCE) return 'away';
    return occupant.isReady ? 'ready' : 'here';
  }

  #winsOf(seat: Seat): number {
    return this.#earlierWins[seat] + Number(this.#round?.verdict?.winner === seat);
  }

  #hearReport(seat: Seat, own: Occupant, report: Report): void {
    const round = this.#round;
    if (report.round !== (round?.number ?? 0)) return;
    if (round && !round.verdict) {
      const hasNews = round.hear(seat, report, this.now());
      if (round.verdict) this.#announce();
      else if (hasNews) this.#show(otherThan(seat));
      return;
    }
    const wasReady = own.isReady;
    own.isReady = report.isReady;
    const areBothReady = SEATS.every((seat) => this.#presenceOf(seat) === 'ready');
    if (areBothReady) this.#deal();
    if (areBothReady || report.isReady !== wasReady) this.#announce();
  }

  #deal(): void {
    for (const seat of SEATS) this.#earlierWins[seat] = this.#winsOf(seat);
    for (const occupant of this.#occupants) occupant.isReady = false;
    this.#round = new Round((this.#round?.number ?? 0) + 1, this.kind, this.now());
  }

  #announce(): void {
    for (const seat of SEATS) this.#show(seat);
  }

  #show(seat: Seat): void {
    const occupant = this.#occupants[seat];
    if (!occupant?.connection) return;
    occupant.shownAt = this.now();
    this.post.view(occupant.connection, {
      code: this.code,
      kind: this.kind,
      grace: this.grace,
      rival: this.#presenceOf(otherThan(seat)),
      tally: { own: this.#winsOf(seat), rival: this.#winsOf(otherThan(seat)) },
      round: this.#round?.viewFor(seat, this.now()),
    });
  }
}
