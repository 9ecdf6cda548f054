import type { ShownControls } from '../core/controls.js';
import { Emitter, type Listenable } from '../core/emitter.js';
import type { Game, ViewOf } from '../core/game.js';
import type { Chosen, Values } from '../core/option-table.js';
import { refuse } from '../core/refuse.js';
import type { Section } from '../storage/section.js';
import type { Store } from '../storage/store.js';
import { describeDay, nextTurn, today, wantedDay, type Day } from './calendar.js';
import { clockRuns } from './clock-rule.js';
import { standbyAtStart, type Deal, type DealRequest } from './deal.js';
import { Dealer } from './dealer.js';
import type { CommonTable, Definition, GameTable, Place } from './definition.js';
import { EventQueue, type EventSink } from './event-queue.js';
import { isOfPlay, lastOf, type Actor, type Happenings, type Status } from './happenings.js';
import type { Records } from './record-book.js';
import { Runner, type Repeater } from './runner.js';
import { Saves, type StorageAccess } from './saves.js';
import { Scorekeeper, type Standing } from './scorekeeper.js';
import { Screen } from './screen.js';
import { Settings } from './settings.js';
import { identityOf, othersAmong, respell, setupAmong, setupOf } from './setup.js';

/** What a session needs of the page around it. */
export interface Environment extends StorageAccess, EventSink {
  /** An object that has the host's options as its properties. */
  options(): object;
  /** Whether the visitor has yet to press anything in the page. */
  isSettingUp(): boolean;
  /** The host's options of the page's other games of this kind: all of them, or those before this one. */
  neighbours(which: 'all' | 'earlier'): object[];
}

/** What an element's state has besides its engine's. */
export interface ElementState {
  /** The day of a daily game. */
  date: string | null;
  sound: boolean;
}

/** What features and controllers get of a session. The rest is for the element that owns it. */
// prettier-ignore
export type GameSession<G extends Game, Table extends GameTable = GameTable> = Pick<
  Session<G, Table>,
  | 'definition' | 'screen' | 'happenings' | 'game' | 'status' | 'isPlayable' | 'place' | 'day' | 'values' | 'hostValues'
  | 'controls' | 'standing' | 'actor' | 'notes' | 'store' | 'stake' | 'hasDayResult' | 'state' | 'replay' | 'records'
  | 'act' | 'newGame' | 'restart' | 'start' | 'pause' | 'resume' | 'interrupt' | 'choose' | 'save' | 'forget'
  | 'emit' | 'ask' | 'addRepeater' | 'addSection' | 'isDayAtStake' | 'markPractice'
>;

/** One player at one game. Its state is always up to date, and changes only through its commands. */
export class Session<G extends Game, Table extends GameTable = GameTable> {
  readonly definition: Definition<G, Table>;
  readonly screen = new Screen<G>(
    () => this.game,
    () => this.#updateClock(),
  );
  /** A timer would keep an element that has left its page alive. Its game catches up when it is next asked. */
  isInPage = true;
  readonly #environment: Environment;
  readonly #happenings = new Emitter<Happenings<G>>();
  readonly #settings: Settings<Table>;
  readonly #saves: Saves;
  readonly #dealer: Dealer<G, Table>;
  readonly #scorekeeper: Scorekeeper<G, Table>;
  readonly #runner: Runner<G>;
  readonly #events: EventQueue;
  #actor?: Actor;
  /** The setup that the host's options were last given. */
  #filing?: { identity: string; setup: string };
  #areOptionsStale = true;
  /** The element is in a page, and that page is shown. */
  #isInView = false;
  /** What the last `sound-change` said. */
  #isSoundOn?: boolean;
  #midnightTimer?: number;
  #followTimer?: number;

  constructor(definition: Definition<G, Table>, environment: Environment) {
    this.definition = definition;
    this.#environment = environment;
    this.#settings = new Settings(definition.options, definition.frame.controls);
    this.#saves = new Saves(
      { kind: definition.kind, respell: (setup) => respell(definition.options, setup) },
      environment,
      () => this.#events.noteSave(),
    );
    this.#saves.sections.push(...(definition.sections ?? []));
    this.#scorekeeper = new Scorekeeper(definition);
    this.#dealer = new Dealer({
      definition,
      settings: this.#settings,
      saves: this.#saves,
      report: environment.report,
      progress: () => ({
        status: this.#runner.status,
        isPractice: this.#scorekeeper.standing.isPractice || undefined,
        runningAt: this.#hasTimeLimit && this.#clockRuns ? Date.now() : undefined,
      }),
      hasNeighbour: () => this.#neighbours('all').length > 0,
      giveUp: () => this.#giveUp(),
      begin: (deal) => this.#begin(deal),
    });
    this.#events = new EventQueue(environment, () => ({ game: definition.kind.tag, state: this.#state }));
    this.#runner = new Runner(
      definition,
      (happenings) => this.#publish(happenings),
      () => this.act('clock', () => undefined),
    );
  }

  // State

  /** What each action did to the player's game, once that is in the records and the save. */
  get happenings(): Listenable<Happenings<G>> {
    return this.#happenings;
  }

  get game(): ViewOf<G> {
    return this.#current.#runner.game;
  }

  get status(): Status {
    return this.#current.#runner.status;
  }

  /** Whether the player sees their game and can make a move in it. */
  get isPlayable(): boolean {
    const { game, standby } = this.#current.#runner;
    return !standby && !game.isFinished && !this.screen.isCovered;
  }

  /** The level and the date that the game was dealt for. */
  get place(): Readonly<Place> {
    return this.#current.#dealer.current?.place ?? { level: 0, date: undefined };
  }

  /** Only a daily game has one. */
  get day(): Day | undefined {
    const { date } = this.place;
    return date ? describeDay(date, this.values) : undefined;
  }

  /** The options in force. */
  get values(): Readonly<Values<Table> & Values<CommonTable>> {
    return this.#current.#settings.values as Values<Table> & Values<CommonTable>;
  }

  /** The options that the host set. */
  get hostValues(): Readonly<Chosen<Table>> {
    return this.#current.#settings.host;
  }

  get controls(): ShownControls {
    return this.#current.#settings.controls;
  }

  /** How the attempt counted, or will count. */
  get standing(): Standing {
    return this.#current.#scorekeeper.standing;
  }

  /** Who gave the command that is running. */
  get actor(): Actor | undefined {
    return this.#actor;
  }

  /** Plain data that features keep about this game. It is saved with the game, and empty for a fresh one. */
  get notes(): Record<string, unknown> {
    return this.#current.#dealer.current!.notes;
  }

  /** For a feature's own sections. */
  get store(): Pick<Store, 'view' | 'update'> {
    return this.#current.#saves.store;
  }

  /** What the player would lose by giving up now: the day's one try, a long game, or nothing worth a question. */
  get stake(): 'day' | 'game' | undefined {
    this.#catchUp();
    if (!this.#isUnderWay) return undefined;
    return this.#scorekeeper.isDayAtStake ? 'day' : this.definition.isLong(this.game) ? 'game' : undefined;
  }

  /** Whether the game is a day's one try, which giving up would use. */
  get isDayAtStake(): boolean {
    return this.#current.#scorekeeper.isDayAtStake;
  }

  /** Whether the game is practice, and the day's result can be shown again. */
  get hasDayResult(): boolean {
    const { date } = this.place;
    return Boolean(date && this.standing.isPractice && this.#dealer.dayResult);
  }

  get state(): G['state'] & ElementState {
    this.#catchUp();
    return this.#state;
  }

  get replay(): string {
    this.#catchUp();
    return this.#runner.game.replay;
  }

  get records(): Records {
    this.#catchUp();
    return this.#dealer.current!.recordBook.recordsOn(today(this.values));
  }

  // Commands

  /** Lets `action` change the game, at `time`. It may call `act` again, for each of several actions. */
  act<Result>(by: Actor, action: (game: G) => Result, time?: number): Result {
    this.#catchUp(time);
    return this.#command(by, () => this.#runner.step(action));
  }

  /** Returns whether it dealt. The host may cancel a game that the player asks for. */
  newGame(by: Actor, level = this.#nextLevel): boolean {
    if (by === 'player') {
      if (this.#isRefused(by)) return false;
      this.#dealer.asked = { level };
      if (!this.#events.ask('before-new-game')) return false;
    }
    this.#command(by, () => this.#dealer.newGame(this.#readHost(), level));
    return true;
  }

  /** Gives up the attempt, and lets `rewind` take the same deal back to its start. */
  restart(by: Actor, rewind: (game: G) => void): void {
    this.act(by, () => {
      const runner = this.#runner;
      this.#giveUp();
      this.#dealer.current!.attempt++;
      this.#scorekeeper.restart();
      rewind(runner.game);
      runner.standby = standbyAtStart(this.definition, runner.game);
      this.screen.show(undefined);
    });
  }

  /** Starts a game that is ready and waits for that. */
  start(by: Actor): void {
    this.act(by, () => this.#isRefused(by) || this.#runner.start());
  }

  pause(by: Actor): void {
    this.act(by, () => {
      if (this.#isRefused(by)) return;
      this.#publish([{ type: 'interrupted' }]);
      if (this.status === 'playing') this.#runner.standby = 'paused';
    });
  }

  resume(by: Actor): void {
    this.act(by, () => {
      if (this.#isRefused(by)) return;
      // Taking over from another window, whose clock has run meanwhile.
      if (this.#saves.read(this.#dealer.current!.key)?.runningAt && this.status === 'paused')
        this.#dealer.reopen(true);
      if (this.status === 'paused') this.#runner.standby = undefined;
    });
  }

  /** The player's attention has gone elsewhere, perhaps to another tab. That pauses a game that moves by itself. */
  interrupt(): void {
    if (this.definition.movesByItself) this.pause('player');
    this.act('player', () => this.#dealer.autosave.letGo());
  }

  /** Sets options on the player's behalf. */
  choose(choice: Chosen<Table>): void {
    this.act('player', () => {
      this.#settings.choose(choice);
      this.#publish([{ type: 'settings-changed' }]);
    });
  }

  /** The attempt that is about to begin will not count. */
  markPractice(): void {
    this.#scorekeeper.markPractice();
  }

  /** Writes the game now, as this tab's latest action. */
  save(): void {
    this.#dealer.save();
  }

  /** Puts the day's result back in place of a practice game. */
  showDayResult(): void {
    this.act('player', () => this.#dealer.showDayResult());
  }

  /** Forgets all that was stored. The game in play goes on, and is saved again with its next move. */
  forget(): void {
    this.act('player', () => {
      this.#saves.clear();
      this.#dealer.autosave.open(true);
      this.#scorekeeper.forget();
      this.#reopenStore();
    });
  }

  exportSaved(): string {
    this.act('host', () => this.#dealer.autosave.write('actions'));
    return this.#saves.export();
  }

  /** Merges in what `exportSaved` gave, and returns whether it could. */
  importSaved(text: unknown): boolean {
    return this.act('host', () => {
      try {
        if (!this.values.persist) refuse('it needs persist');
        this.#dealer.autosave.write('actions');
        if (this.#saves.import(text)) this.#reopenStore();
        return true;
      } catch (error) {
        this.#environment.report({ code: 'storage', message: `importSaved(): ${(error as Error).message}` });
        return false;
      }
    });
  }

  /** Sends the host an event, after those of the command that is running. */
  emit(type: string, fields?: object): void {
    this.#events.add(type, fields);
    if (!this.#actor) this.#events.send();
  }

  /** Sends a cancelable event at once, and returns whether every listener let it pass. */
  ask(type: string, fields?: object): boolean {
    return this.#events.ask(type, fields);
  }

  addRepeater(repeater: Repeater): void {
    this.#runner.addRepeater(repeater);
  }

  /** Has a feature's section exported and imported with the rest. */
  addSection(section: Section): void {
    this.#saves.sections.push(section);
  }

  // What the element reports

  /** They are read when something next needs them, so that several changes deal once. */
  optionsChanged(): void {
    this.#areOptionsStale = true;
  }

  storageChanged(): void {
    if (this.#dealer.current && this.#isInView) this.act('clock', () => this.#followSaves());
  }

  /** Whether the element is in a page, and that page is shown. */
  setInView(isInView: boolean): void {
    const wasInView = this.#isInView;
    this.#isInView = isInView;
    if (!this.#dealer.current) return;
    this.act('clock', () => {
      if (!isInView && this.definition.movesByItself) this.pause('player');
      // A tab that was hidden may not have heard of a newer game yet, so it writes only what the player did in it.
      if (wasInView && !isInView) this.#dealer.autosave.letGo();
      else this.#dealer.autosave.write('actions');
      this.#saves.store.flush();
      if (isInView) this.#followSaves(true);
      else clearTimeout(this.#followTimer);
      this.#followCalendar();
    });
  }

  #readHost(): DealRequest<G, Table> {
    const { definition } = this;
    const [settings, environment] = [this.#settings, this.#environment];
    this.#areOptionsStale = false;
    settings.readHost(environment.options(), environment.isSettingUp(), environment.report);
    const values = settings.values as DealRequest<G, Table>['values'];
    this.#awaitNextDay();
    return {
      definition,
      values,
      setup: this.#setup(),
      storeName: this.#saves.nameFor(values.persist),
      levelNames: definition.levelNames?.(values),
      startLevel: definition.startLevel?.(values) ?? 0,
    };
  }

  /** Other games come, go and change, so only a change of this one's own options files it anew. */
  #setup(): string {
    const { definition } = this;
    const { host } = this.#settings;
    const identity = identityOf(definition, host);
    if (identity !== this.#filing?.identity)
      this.#filing = { identity, setup: setupAmong(definition, host, this.#neighbours('earlier')) };
    return this.#filing.setup;
  }

  #neighbours(which: 'all' | 'earlier'): Chosen<Table>[] {
    const { host } = this.#settings;
    return host.persist === true
      ? othersAmong(this.definition, host, this.#environment.neighbours(which) as Chosen<Table>[])
      : [];
  }

  #begin(deal: Deal<G>): void {
    this.#scorekeeper.begin(deal);
    this.definition.prepare?.(deal.game, this.#saves.store);
    this.#runner.begin(deal.game, deal.standby);
    this.#updateClock();
  }

  /** Ends an attempt that is under way, just before another takes its place. */
  #giveUp(): void {
    this.#runner.catchUp();
    if (!this.#isUnderWay) return;
    this.#scorekeeper.giveUp();
    this.#publish([{ type: 'given-up' }]);
  }

  /** What a game in hand keeps waiting is looked at again once the player has let it rest. */
  #followSaves(isByPlayer = false): void {
    if (!this.#saves.store.name) return;
    this.#dealer.followSaves(this.#isMoving, isByPlayer);
    const wait = this.#dealer.autosave.inHandFor;
    clearTimeout(this.#followTimer);
    if (wait) this.#followTimer = setTimeout(() => this.storageChanged(), wait);
  }

  /** An untouched daily game gives way to the new day's. Any other stays, and the new one is offered. */
  #followCalendar(): void {
    this.#awaitNextDay();
    if (!this.#isInView || wantedDay(this.values).date === this.place.date) return;
    if (this.status === 'ready') this.#dealer.turnDay();
    this.#publish([{ type: 'day-turned' }]);
  }

  #awaitNextDay(): void {
    clearTimeout(this.#midnightTimer);
    const turn = this.#isInView && nextTurn(this.#settings.values as Values<CommonTable>);
    if (turn)
      this.#midnightTimer = setTimeout(
        () => this.act('clock', () => this.#followCalendar()),
        turn - Date.now(),
      );
  }

  /** Takes the player's choices and game from the store again. A game that stays, and waits to begin, follows their rules. */
  #reopenStore(): void {
    const rules = (): string => setupOf(this.definition.options, this.values);
    const [before, { game }] = [rules(), this];
    this.#settings.open(this.#saves.store);
    this.#followSaves();
    if (this.game === game && this.status === 'ready' && before !== rules()) this.#dealer.redeal();
    this.#publish([{ type: 'settings-changed' }]);
  }

  /** Enters a result in the records, and saves what an action did. */
  #keep(happenings: Happenings<G>): void {
    if (!happenings.length || !happenings.every(isOfPlay)) return;
    const dealer = this.#dealer;
    // Watching Solve shows the way, so it must not leave a day's one try open.
    if (this.#actor === 'machine') this.#scorekeeper.forfeitDay();
    // A pause need not be the player's doing, and must not save what was just forgotten.
    if (this.#runner.status !== 'paused') {
      dealer.autosave.noteAction();
      if (this.#actor !== 'clock') dealer.asked = undefined;
    }
    if (!lastOf(happenings, 'status-change')) return;
    if (this.#runner.game.isFinished) {
      this.#scorekeeper.finish(this.#actor !== 'machine');
      dealer.keepResult();
    }
    dealer.autosave.write('all');
  }

  /** The order after every action. The engine has already changed. */
  #publish(happenings: Happenings<G>): void {
    this.#keep(happenings);
    this.#events.addAll(happenings);
    this.#followSound();
    this.#happenings.emit(happenings);
    this.screen.follow(happenings);
  }

  #followSound(): void {
    const on = this.values.sound;
    if (on !== (this.#isSoundOn ?? on)) this.#events.add('sound-change', { on });
    this.#isSoundOn = on;
  }

  /** The host hears of a command when it is over, so that a listener may give the next. */
  #command<Result>(by: Actor, work: () => Result): Result {
    const result = this.#as(by, work);
    if (this.#actor) return result;
    this.#updateClock();
    this.#events.send();
    return result;
  }

  #as<Result>(actor: Actor, work: () => Result): Result {
    const outer = this.#actor;
    this.#actor = actor;
    try {
      return work();
    } finally {
      this.#actor = outer;
    }
  }

  /** The session, once it has acted on the host's latest options. They wait while a command runs. */
  get #current(): this {
    if (this.#areOptionsStale && !this.#actor) {
      this.#as('host', () => {
        this.#dealer.followOptions(this.#readHost());
        this.#followSound();
      });
    }
    return this;
  }

  /** Also lets the time up to `time` pass. */
  #catchUp(time?: number): void {
    if (this.#current.#actor) return;
    this.#as('clock', () => {
      // A timer may have slept through midnight, and news from another window may still be on its way.
      if (this.status === 'ready' && this.day?.isOutdated) this.#followCalendar();
      const isTicking = this.#hasTimeLimit && this.status === 'playing' && this.#isInView;
      if (isTicking && this.#dealer.autosave.givesWay(this.#isMoving)) this.#dealer.reopen(false);
      this.#runner.catchUp(time);
    });
  }

  get #isUnderWay(): boolean {
    const { status } = this.#runner;
    return status === 'playing' || status === 'paused';
  }

  get #isMoving(): boolean {
    return this.definition.movesByItself && this.#runner.status === 'playing';
  }

  get #hasTimeLimit(): boolean {
    return this.#runner.game.timeLeft < Infinity;
  }

  get #clockRuns(): boolean {
    const { definition, screen } = this;
    const { game, status } = this.#runner;
    const showsSameDeal =
      this.#hasTimeLimit && screen.standIn && definition.isSameDeal?.(game, screen.standIn.game);
    return clockRuns({
      status,
      isInView: this.#isInView,
      isCovered: screen.isCovered && !showsSameDeal,
      isRunByHost: Boolean(definition.isRunByHost?.(game)),
    });
  }

  #updateClock(): void {
    const isRunning = this.#clockRuns;
    this.#runner.setClock(isRunning, this.isInPage);
    if (this.#hasTimeLimit) this.#dealer.autosave.noteClock(isRunning);
  }

  #isRefused(by: Actor): boolean {
    return (
      by === 'player' &&
      this.#dealer.current !== undefined &&
      Boolean(this.definition.isRunByHost?.(this.#runner.game))
    );
  }

  get #state(): G['state'] & ElementState {
    const { definition, game, status, place, values } = this;
    return {
      ...this.#runner.game.state,
      ...definition.stateOf(game, status, place, values),
      status,
      date: place.date ?? null,
      sound: values.sound,
    };
  }

  /** It goes by the options that the game was dealt under, and so does not read newer ones. */
  get #nextLevel(): number | undefined {
    const place = this.#dealer.current?.place;
    const isWon = place && this.#runner.status === 'won';
    return isWon ? this.definition.levelAfter?.(this.#settings.values, place) : undefined;
  }
}
