import type { Game } from '../core/game.js';
import type { Deal } from './deal.js';
import type { Definition, GameTable } from './definition.js';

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
  #deal!: Deal<G>;
  #isRepeat = false;
  /** Set once the attempt has ended. */
  #final?: Standing;

  constructor(definition: Definition<G, Table>) {
    this.#definition = definition;
  }

  get standing(): Standing {
    const { place, recordBook } = this.#deal;
    const isPractice = place.date ? Boolean(recordBook.outcomeOf(place.date)) : this.#isRepeat;
    return this.#final ?? { isPractice, beaten: [] };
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
    const { game, place, recordBook } = this.#deal;
    recordBook.noteDay(place.date!, 'lost');
    recordBook.add(this.#definition.recordKind(game), {}, false);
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
    const { game, place, isArchive, recordBook } = this.#deal;
    const { isPractice } = this.standing;
    this.#final = { isPractice, beaten: [] };
    if (!isPlayersOwn || isPractice || definition.isUnrecorded?.(game)) return;
    if (place.date && usesDay)
      recordBook.noteDay(place.date, !definition.keepsStreak(game) ? 'lost' : isArchive ? 'late' : 'won');
    const [kind, figures] = [definition.recordKind(game), definition.recordFigures(game)];
    this.#final.beaten = recordBook.add(kind, figures, game.status === 'won');
  }

  /** Whether the deal in play is practice already, or the player has seen it solved. */
  get #isKnown(): boolean {
    return this.#isRepeat || this.#deal?.game.status === 'won';
  }
}
