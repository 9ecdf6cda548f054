import type { Game } from '../core/game.js';
import type { Chosen } from '../core/option-table.js';
import type { Context } from '../features/feature.js';
import type { CommonKey } from '../i18n/catalogue.js';
import type { GameTable } from '../session/definition.js';
import type { GameSession } from '../session/session.js';
import type { DialogController } from './dialog-controller.js';

/** How a new game that the player asks for comes about. */
export interface NewGameSteps {
  /** Skips the question about a long game or the host's win message. */
  isSure?: boolean;
  /** Default: that of the game in play, or after a win the next. */
  level?: number;
  /** Comes before the deal, once the player is sure. */
  before?(): void;
  /** Follows the deal, if there is one. */
  after?(): void;
}

/** What the player asks for. Unlike a host's call, it may need their confirmation, or the host's consent. */
export class Requests<G extends Game, Table extends GameTable> {
  readonly #host: Element;
  readonly #session: GameSession<G, Table>;
  readonly #dialogs: DialogController;
  /** While a replay shows, no key may end the game that is hidden behind it. */
  readonly #isWatching: () => boolean;

  constructor({ host, session }: Context<G, Table>, dialogs: DialogController, isWatching: () => boolean) {
    this.#isWatching = isWatching;
    this.#host = host;
    this.#session = session;
    this.#dialogs = dialogs;
  }

  /** Takes a step that throws the game away, after asking the player if they would lose much. */
  giveUp(yes: CommonKey, proceed: () => void, isSure = false): void {
    if (this.#isWatching()) return;
    const { stake, day } = this.#session;
    const title = day?.isOutdated || day?.isArchive ? 'askGiveUpDate' : 'askGiveUpDay';
    if (stake === 'day') this.#dialogs.ask({ title, date: day!.date, yes, proceed });
    else if (stake && !isSure) this.#dialogs.ask({ title: 'askGiveUp', yes, proceed });
    else if (this.#hasWinMessage && !isSure) this.leaveResult(yes, proceed);
    else proceed();
  }

  /** Takes a step that uses a day's one try, after asking the player if that is still open. */
  useDay(yes: CommonKey, proceed: () => void): void {
    if (this.#session.isDayAtStake) this.#dialogs.ask({ title: 'askGiveUpDay', yes, proceed });
    else proceed();
  }

  /** Takes a step that puts an end to a result, after asking the player. */
  leaveResult(yes: CommonKey, proceed: () => void): void {
    if (!this.#isWatching()) this.#dialogs.ask({ title: 'askAgain', yes, proceed });
  }

  newGame({ isSure, level, before, after }: NewGameSteps = {}): void {
    const proceed = (): void => {
      before?.();
      if (this.#session.newGame('player', level)) after?.();
    };
    const { day, stake, values } = this.#session;
    if (!day?.isOutdated) return this.giveUp('newGame', proceed, isSure);
    // Today's game gives up no other day's. That one is lost only where nothing is saved.
    if (this.#isWatching()) return;
    if (stake && !values.persist) this.#dialogs.ask({ title: 'askGiveUp', yes: 'newGame', proceed });
    else proceed();
  }

  /** Sets an option. */
  readonly choose = (name: string, value: unknown): void => {
    const session = this.#session;
    session.choose({ [name]: value } as Chosen<Table>);
    // A game under way keeps its rules, and the choice waits for the next.
    if (session.definition.options[name].rule && session.status === 'ready') this.newGame();
  };

  /** Empties what `persist` kept. */
  forget(onDone: () => void): void {
    const proceed = (): void => {
      this.#session.forget();
      onDone();
    };
    this.#dialogs.ask({ title: 'askForget', yes: 'forgetThem', proceed });
  }

  /** The host's message may be a prize. It does not come before a gallery's end, and two friends play for none. */
  get #hasWinMessage(): boolean {
    const { definition, game, status, values, place } = this.#session;
    if (status !== 'won' || values.result === 'none') return false;
    if (definition.levelAfter?.(values, place) || definition.isUnrecorded?.(game)) return false;
    return this.#host.querySelector(':scope > [slot=win]') !== null;
  }
}
