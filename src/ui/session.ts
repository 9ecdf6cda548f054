import type { ReactiveController } from 'lit';
import type { Game } from '../core/game.js';
import { Clock } from './clock.js';
import { Dealer } from './dealer.js';
import type { Definition } from './definition.js';
import { EventQueue } from './event-queue.js';
import type { ErrorCode } from './event-types.js';
import type { ReactiveHost } from './reactive-host.js';
import type { CommonSettings, Settings } from './settings.js';

export type Standby = 'ready' | 'paused' | undefined;

/** What an engine reported during an action. */
export type Happening = [type: string, fields: object];

/** A game that is shown in place of the player's: a replay, or the bot's. @unexposed */
export interface Show<G> {
  game: G;
  /** Takes the place of the element's own controls. */
  renderControls?(): unknown;
  /** Stands beside the Start button, in a show that invites the visitor to play. */
  renderPause?(): unknown;
  stop(): void;
}

/** Takes actions of its own as the game's time passes, as a held key does. @unexposed */
export interface Repeater {
  /** Milliseconds of the game's time until it next acts. */
  readonly wait: number;
  repeat(): void;
}

/** The player's game as an element runs it. Every action, whoever takes it, goes through here. */
export class Session<G extends Game, S extends CommonSettings> implements ReactiveController {
  readonly dealer: Dealer<G, S>;
  readonly settings: Settings<S>;
  game!: G;
  /** Holds a game still that its engine would call playing. */
  standby: Standby;
  show?: Show<G>;
  repeater?: Repeater;
  /** The message key of something that the player should be told. */
  notice?: string;
  /** Hears of every change to the shown game, before the host does. */
  onChange?: (happenings: Happening[]) => void;
  readonly #host: ReactiveHost;
  readonly #definition: Definition<G, S>;
  readonly #events: EventQueue;
  readonly #clock = new Clock(() => this.act(() => undefined));
  readonly #happenings: Happening[] = [];
  #reportedStatus?: string;
  #isPresent = false;

  constructor(host: ReactiveHost, definition: Definition<G, S>) {
    this.#host = host;
    this.#definition = definition;
    this.dealer = new Dealer(host, definition, this);
    this.settings = this.dealer.settings;
    this.#events = new EventQueue(host, () => ({ game: definition.tag, state: this.state }));
    host.addController(this);
  }

  get status(): string {
    return this.standby ?? this.game.status;
  }

  get state(): G['state'] {
    const { game, status } = this;
    return { ...game.state, ...(status === 'ready' && this.#definition.stateBeforeStart?.(game)), status };
  }

  get shown(): G {
    return this.show?.game ?? this.game;
  }

  /** Brings the game up to date with the host's options and with the clock. Its events wait their turn. */
  catchUp(time?: number): this {
    this.dealer.refresh();
    for (let left = this.#clock.read(time); left > 0 && this.status === 'playing';) {
      const wait = this.#wait;
      this.game.advance(Math.min(left, wait));
      // Short of a deadline, only the time changes.
      if ((left -= wait) < 0) break;
      this.#report();
      this.repeater?.repeat();
    }
    return this;
  }

  /** Takes an action at `time`, and then sends its events. */
  act<T>(action: (game: G) => T, time?: number): T {
    const result = this.catchUp(time).step(action);
    this.#runClock();
    this.#events.send();
    return result;
  }

  /** Takes one action of several within `act`. */
  step<T>(action: (game: G) => T): T {
    const result = action(this.game);
    if (this.#happenings.length || this.status !== this.#reportedStatus) this.#report();
    return result;
  }

  /** Makes a game the player's. */
  begin(game: G, standby: Standby): void {
    this.#clock.stop();
    this.game = this.#listenTo(game);
    this.standby = standby;
    this.setShow(undefined);
    const previous = this.#reportedStatus;
    this.#reportedStatus = this.status;
    if (previous) this.#events.add('status-change', { previous });
  }

  /** Pauses a game that can be paused. */
  readonly pause = (): void =>
    this.act(() => {
      if (this.#definition.waitsForStart && this.status === 'playing') this.standby = 'paused';
    });

  newGame(): void {
    this.dealer.refresh(true);
    this.#events.send();
  }

  /** Deals on the player's behalf, unless the host objects. */
  askForNewGame(): boolean {
    const isAllowed = this.#events.ask('before-new-game');
    if (isAllowed) this.newGame();
    return isAllowed;
  }

  setShow(show?: Show<G>): void {
    this.show?.stop();
    this.show = show;
    this.#runClock();
    this.showChanged();
    this.#host.requestUpdate();
  }

  /** Draws the shown game, and tells the host nothing. */
  showChanged(): void {
    this.#listenTo(this.shown);
    this.onChange?.(this.#happenings.splice(0));
  }

  fail(code: ErrorCode, message: string, notice?: string): void {
    this.notice = notice ?? this.notice;
    this.#events.addError(code, message);
  }

  /** Resolves to a lazy part, or to nothing once the host and the player have been told that it failed. */
  load<T>(part: Promise<T>): Promise<T | undefined> {
    return part.catch((error: Error) => void this.fail('load', error.message, 'loadFailed'));
  }

  hostUpdate(): void {
    this.dealer.refresh();
  }

  hostConnected(): void {
    this.#isPresent = true;
    addEventListener('visibilitychange', this.#onPresence);
    addEventListener('pagehide', this.#onPresence);
    if (this.game) this.#runClock();
  }

  hostDisconnected(): void {
    this.#isPresent = false;
    removeEventListener('visibilitychange', this.#onPresence);
    removeEventListener('pagehide', this.#onPresence);
    this.#onPresence();
    this.setShow(undefined);
  }

  readonly #onPresence = (): void => {
    if (document.hidden || !this.#isPresent) this.pause();
    this.act(() => this.dealer.autosave.flush());
    if (this.status === 'ready' && this.dealer.isOutdated(this.game)) this.newGame();
  };

  /** The clock on screen changes every second. */
  get #wait(): number {
    const { game, repeater } = this;
    return Math.min(game.wait, repeater?.wait ?? Infinity, 1000 - (game.elapsed % 1000));
  }

  #runClock(): void {
    const isRunning = this.status === 'playing' && this.#isPresent && !document.hidden && !this.show;
    if (isRunning) this.#clock.run(this.#wait);
    else this.#clock.stop();
  }

  #listenTo(game: G): G {
    game.onEvent ??= (...happening): number => this.#happenings.push(happening);
    return game;
  }

  #report(): void {
    const { game, status } = this;
    const happenings = this.#happenings.splice(0);
    const previous = this.#reportedStatus;
    const { autosave } = this.dealer;
    // A pause is not the player's doing, and must not save what was just forgotten.
    if (happenings.length || (status !== previous && status !== 'paused')) autosave.changed();
    if (status !== previous) {
      this.#reportedStatus = status;
      autosave.flush(true);
      if (status === 'won' || status === 'over') {
        const result = { ...this.#definition.result(game), elapsed: game.elapsed, replay: game.replay };
        happenings.push([status === 'won' ? 'win' : 'game-over', result]);
        this.dealer.addRecord(game);
      }
      happenings.push(['status-change', { previous }]);
    }

    this.onChange?.(happenings);
    for (const happening of happenings) this.#events.add(...happening);
  }
}
