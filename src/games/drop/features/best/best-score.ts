import { lastOf, type Happenings } from '../../../../session/happenings.js';
import type { DropGame } from '../../engine/game.js';
import { isRace, type DropSession } from '../../session/definition.js';

/** The score that the player's game has to beat. Races and matches are about other things. */
export class BestScore {
  readonly #session: DropSession;
  #record?: number;
  /** What took the score past the record. */
  #passing?: Happenings<DropGame>;

  constructor(session: DropSession) {
    this.#session = session;
    session.happenings.listen((happenings) => {
      if (lastOf(happenings, 'dealt', 'start', 'settings-changed')) this.#read();
    });
  }

  /** The record, and the game's own score once that is higher. Nothing until a game of this kind has scored. */
  get value(): number | undefined {
    return this.#isPassed ? this.#session.game.score : this.#record;
  }

  /** Whether these are the happenings that took the score past the record. */
  isPassedBy(happenings: Happenings<DropGame>): boolean {
    if (this.#isPassed) this.#passing ??= happenings;
    return happenings === this.#passing;
  }

  get #isPassed(): boolean {
    const session = this.#session;
    return session.game.score > (this.#record ?? Infinity) && !session.standing.isPractice;
  }

  #read(): void {
    const { definition, game, records } = this.#session;
    const isAboutScore = !isRace(game) && !game.options.opponent;
    this.#record = (isAboutScore && records.best[definition.recordKind(game)]?.score) || undefined;
    // A resumed game may be past it already.
    this.#passing = this.#isPassed ? [] : undefined;
  }
}
