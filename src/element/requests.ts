import type { Game } from '../core/game.js';
import type { Chosen } from '../core/option-table.js';
import type { CommonKey } from '../i18n/catalogue.js';
import type { GameTable } from '../session/definition.js';
import type { GameSession } from '../session/session.js';
import type { DialogController } from './dialog-controller.js';

/** How a new game that the player asks for comes about. */
export interface NewGameSteps {
  /** Skips the question about a long game. */
  isSure?: boolean;
  /** Comes before the deal, once the player is sure. */
  before?(): void;
  /** Follows the deal, if there is one. */
  after?(): void;
}

/** What the player asks for. Unlike a host's call, it may need their confirmation, or the host's consent. */
export class Requests<G extends Game, Table extends GameTable> {
  readonly #session: GameSession<G, Table>;
  readonly #dialogs: DialogController;
  /** While a replay shows, no key may end the game that is hidden behind it. */
  readonly #isWatching: () => boolean;

  constructor(session: GameSession<G, Table>, dialogs: DialogController, isWatching: () => boolean) {
    this.#isWatching = isWatching;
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
    else proceed();
  }

  /** Takes a step that puts an end to a result, after asking the player. */
  leaveResult(yes: CommonKey, proceed: () => void): void {
    if (!this.#isWatching()) this.#dialogs.ask({ title: 'askAgain', yes, proceed });
  }

  newGame({ isSure, before, after }: NewGameSteps = {}): void {
    const proceed = (): void => {
      before?.();
      if (this.#session.newGame('player')) after?.();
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
}
