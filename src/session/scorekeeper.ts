import type { Game } from '../core/game.js';
import type { Deal } from './deal.js';
import type { Definition, GameTable } from './definition.js';
import type { RecordBook } from './record-book.js';

/** How an attempt counts in the records. */
export interface Standing {
  /** It does not count, because its day has a result or the player knows this deal from before. */
  isPractice: boolean;
  /** The figures in which it beat a record. */
  beaten: readonly string[];
}

/** Decides whether the attempt in play counts, and enters it in the records when it ends. */
export class Scorekeeper<G extends Game, Table extends GameTable> {
  readonly #definition: Definition<G, Table>;
  readonly #recordBook: () => RecordBook;
  #deal!: Deal<G>;
  #isRepeat = false;
  /** Set once the attempt has ended. */
  #final?: Standing;

  constructor(definition: Definition<G, Table>, recordBook: () => RecordBook) {
    this.#definition = definition;
    this.#recordBook = recordBook;
  }

  get standing(): Standing {
    const { date } = this.#deal.place;
    return (
      this.#final ?? { isPractice: date ? this.#recordBook().hasPlayed(date) : this.#isRepeat, beaten: [] }
    );
  }

  /** Whether giving up a game that is under way would be the day's result. Otherwise a limit would allow free tries. */
  get isDayAtStake(): boolean {
    const { game, place } = this.#deal;
    const isAtStake = Object.keys(game.limit).length > 0 || this.#definition.countsIfGivenUp?.(game);
    return Boolean(place.date && isAtStake && !this.standing.isPractice);
  }

  begin(deal: Deal<G>): void {
    const isPractice =
      deal.isPractice ?? (this.#isKnown && Boolean(this.#definition.repeats?.(this.#deal.game, deal.game)));
    this.#deal = deal;
    this.#isRepeat = isPractice;
    this.#final = deal.game.isFinished ? { isPractice, beaten: [] } : undefined;
  }

  /** Call it before the same deal goes back to its start. */
  restart(): void {
    this.#isRepeat = this.#isKnown;
    this.#final = undefined;
  }

  markPractice(): void {
    this.#isRepeat = true;
  }

  /** The day's one try is lost at once, and the game goes on as practice. */
  forfeitDay(): void {
    if (!this.isDayAtStake) return;
    const { game, place, isArchive } = this.#deal;
    const kind = this.#definition.recordKind(game);
    this.#recordBook().add({ kind, figures: {}, isWon: false, date: place.date, isDayWon: false, isArchive });
  }

  forget(): void {
    this.#isRepeat = false;
    this.#final = undefined;
  }

  giveUp(): void {
    const { isDayAtStake } = this;
    if (isDayAtStake || this.#definition.countsIfGivenUp?.(this.#deal.game)) this.finish(true, isDayAtStake);
  }

  finish(isPlayersOwn: boolean, usesDay = true): void {
    const definition = this.#definition;
    const { game, place, isArchive } = this.#deal;
    const { isPractice } = this.standing;
    const entry = {
      kind: definition.recordKind(game),
      figures: definition.recordFigures(game),
      isWon: game.status === 'won',
      date: usesDay ? place.date : undefined,
      isDayWon: definition.keepsStreak(game),
      isArchive,
    };
    const counts = isPlayersOwn && !isPractice && !definition.isUnrecorded?.(game);
    this.#final = { isPractice, beaten: counts ? this.#recordBook().add(entry) : [] };
  }

  /** Whether the deal in play is practice already, or the player has seen it solved. */
  get #isKnown(): boolean {
    return this.#isRepeat || this.#deal?.game.status === 'won';
  }
}
