import type { ShownControls } from '../core/controls.js';
import { Emitter, type Listenable } from '../core/emitter.js';
import type { Game } from '../core/game.js';
import type { Chosen, Values } from '../core/option-table.js';
import type { SavedGame } from '../storage/sections.js';
import type { Store } from '../storage/store.js';
import { Calendar } from './calendar.js';
import type { Deal } from './deal.js';
import { DealSource, type Change } from './deal-source.js';
import type { CommonTable, Definition, GameTable, Place } from './definition.js';
import { isOfPlay, lastOf, type Happenings, type Status } from './happenings.js';
import { Keeper, type StorageAccess } from './keeper.js';
import type { Records } from './record-book.js';
import { Runner, type Repeater } from './runner.js';
import { Settings } from './settings.js';
import { setupOf } from './setup.js';
import { judge, NO_VERDICT, type Verdict } from './verdict.js';

const LONG_GAME_MS = 20_000;

/** What a session needs of the world around it. */
export interface Surroundings extends StorageAccess {
  /** An object that has the host's options as its properties. */
  options(): object;
  /** Whether the visitor has yet to press anything in the page. */
  isSettingUp(): boolean;
}

/** One player at one game: it follows the host's options, deals or resumes, takes commands and keeps results. */
export class Session<G extends Game, Table extends GameTable = GameTable> {
  readonly definition: Definition<G, Table>;
  readonly calendar = new Calendar(() => this.values);
  /** While a machine plays for the player, a result does not count. */
  isPlayedByMachine = false;
  readonly #surroundings: Surroundings;
  readonly #settings: Settings<Table>;
  readonly #runner: Runner<G>;
  readonly #dealing = new Emitter<G>();
  readonly #interrupted = new Emitter<void>();
  readonly #settled = new Emitter<void>();
  readonly #keeper: Keeper;
  readonly #deals: DealSource<G, Table>;
  /** A new game that the player asked for, and that the host may deal by changing an option. */
  #wish?: { level?: number };
  #verdict = NO_VERDICT;
  #isStale = true;
  #isInView = false;
  #isCovered = false;

  constructor(definition: Definition<G, Table>, surroundings: Surroundings) {
    this.definition = definition;
    this.#surroundings = surroundings;
    this.#settings = new Settings(definition.options, definition.frame.controls);
    this.#keeper = new Keeper(definition.kind.tag, surroundings, () => this.#snapshot());
    this.#deals = new DealSource(definition, this.#settings, this.calendar, this.#keeper);
    this.#runner = new Runner(definition, () => this.act(() => undefined));
    this.happenings.listen((happenings) => this.#keep(happenings));
  }

  /** Tells of each action as it ends. */
  get happenings(): Listenable<Happenings<G>> {
    return this.#runner.happenings;
  }

  /** Tells when a command is over with all its actions, so that a listener may give the next. */
  get settled(): Listenable<void> {
    return this.#settled;
  }

  /** Hands over each fresh game before anyone else hears of it. */
  get dealing(): Listenable<G> {
    return this.#dealing;
  }

  /** Tells of each call for a pause, whether or not there was a game to pause. */
  get interrupted(): Listenable<void> {
    return this.#interrupted;
  }

  get game(): G {
    return this.#runner.game;
  }

  get status(): Status {
    return this.#runner.status;
  }

  get state(): G['state'] & { date: string | null } {
    const { definition, game, status, place } = this;
    return {
      ...game.state,
      ...(status === 'ready' && definition.stateBeforeStart?.(game)),
      ...definition.stateAt?.(this.values, place, status),
      status,
      date: place.date ?? null,
    };
  }

  /** The level and the day that the game was dealt for. */
  get place(): Readonly<Place> {
    return this.#deals.current?.place ?? { level: 0, date: undefined };
  }

  /** Whether it is the daily game of another day than a new one would be. */
  get isOutdated(): boolean {
    return this.place.date !== this.calendar.wanted;
  }

  /** Whether the player would mind losing the game by a slip. */
  get isLong(): boolean {
    const { game } = this;
    return this.#isUnderWay && (this.definition.isLong?.(game) ?? game.elapsed >= LONG_GAME_MS);
  }

  /** For a game's own sections. */
  get store(): Store {
    return this.#keeper.store;
  }

  /** The options in force. */
  get values(): Readonly<Values<Table> & Values<CommonTable>> {
    return this.#settings.values as Values<Table> & Values<CommonTable>;
  }

  /** The options that the host set. */
  get hostValues(): Readonly<Chosen<Table>> {
    return this.#settings.host;
  }

  get controls(): ShownControls {
    return this.#settings.controls;
  }

  get records(): Records {
    return this.#keeper.recordBook.recordsOn(this.calendar.today);
  }

  /** What became of the attempt in the records, or will. */
  get verdict(): Verdict {
    const { date } = this.place;
    if (this.game.isFinished) return this.#verdict;
    return { ...NO_VERDICT, isPractice: date !== undefined && this.#keeper.recordBook.hasPlayed(date) };
  }

  /** Whether another game is shown in this one's place. */
  get isCovered(): boolean {
    return this.#isCovered;
  }

  /** Reading is put off until something asks, so that several changes deal once. */
  optionsChanged(): void {
    this.#isStale = true;
  }

  /** Acts on the host's options, if they changed. */
  followOptions(): void {
    if (!this.#isStale) return;
    const { isNewRequest, isNewStore } = this.#readOptions();
    if (isNewRequest && !isNewStore && this.#wish) return this.#grantWish(this.#wish);
    if (!(isNewRequest || isNewStore) || this.#resume()) return;
    if (isNewRequest) this.#dealAfresh(this.#keeper.savedLevel);
    this.#keeper.autosave.offer();
  }

  /** Brings the game up to date with the host's options and with the clock. */
  catchUp(time?: number): this {
    this.followOptions();
    this.#runner.catchUp(time);
    return this;
  }

  /** Carries out a command at `time`. Every action, whoever takes it, goes through here. */
  act<Result>(command: (game: G) => Result, time?: number): Result {
    const result = this.catchUp(time).step(command);
    this.#windClock();
    this.#settled.emit();
    return result;
  }

  /** Takes one action of several within `act`. */
  step<Result>(action: (game: G) => Result): Result {
    return this.#runner.step(action);
  }

  addRepeater(repeater: Repeater): void {
    this.#runner.addRepeater(repeater);
  }

  newGame(level?: number): void {
    if (this.#deals.current) this.giveUp();
    const { isNewRequest, isNewStore } = this.#readOptions();
    this.#dealAfresh(level ?? (isNewRequest || isNewStore ? this.#keeper.savedLevel : undefined));
    this.save();
    this.#settled.emit();
  }

  /** Notes that the player asks for a new game, so that the host's next deal counts as that. */
  wishForNewGame(level?: number): void {
    this.#wish = { level };
  }

  /** Ends an attempt that is under way, just before another takes its place. */
  giveUp(): void {
    this.#runner.catchUp();
    if (!this.#isUnderWay) return;
    if (this.definition.countsIfGivenUp?.(this.game)) this.#judge();
    this.#runner.happenings.emit([{ type: 'given-up' }]);
  }

  /** Sets a game going that waits in this status. */
  play(from: 'ready' | 'paused'): void {
    this.act(() => {
      if (this.status === from) this.#runner.setStandby(undefined);
    });
  }

  pause(): void {
    this.#interrupted.emit();
    this.act(() => {
      if (this.status === 'playing') this.#runner.setStandby('paused');
    });
  }

  /** The player's attention has gone elsewhere, perhaps to another tab. That pauses a game that moves by itself. */
  interrupt(): void {
    if (this.definition.waitsForStart) this.pause();
    else this.act(() => this.#keeper.autosave.flush());
  }

  /** Sets options on the player's behalf. */
  choose(choice: Chosen<Table>): void {
    this.#settings.choose(choice);
    this.#runner.happenings.emit([{ type: 'settings-changed' }]);
  }

  save(): void {
    this.#keeper.autosave.changed();
    this.#keeper.autosave.flush();
  }

  /** Forgets all that was stored. The game in play goes on, and is saved again with its next move. */
  forget(): void {
    const { definition } = this;
    const dealtBy = setupOf(definition.options, this.values);
    this.#keeper.clear(definition.sections);
    this.#settings.open(this.store);
    this.#verdict = NO_VERDICT;
    // A game that waits to begin must not keep a rule that the player had chosen.
    if (this.status === 'ready' && dealtBy !== setupOf(definition.options, this.values)) this.#dealAfresh();
    this.#runner.happenings.emit([{ type: 'settings-changed' }]);
    this.#settled.emit();
  }

  /** The clock runs only while the game is in a page, and the page is shown. */
  setInView(isInView: boolean): void {
    const hasClockRun = this.#isInView;
    this.#isInView = isInView;
    if (!this.#deals.current) return;
    if (!isInView) this.interrupt();
    // Out of view only an action is news. Any other write could land on a newer game that this tab has yet to hear of.
    this.act(() => (hasClockRun ? this.#keeper.autosave.flushAll() : this.#keeper.autosave.flush()));
    this.#keeper.store.flush();
    this.followOtherTabs();
    this.#followCalendar();
  }

  /** Takes up the game that the player went on with in another tab. */
  followOtherTabs(): void {
    if (!this.#isInView || !this.#deals.current) return;
    const isInHand = this.definition.waitsForStart && this.status === 'playing';
    if (!isInHand && this.#keeper.autosave.isBehind && this.#resume()) this.#settled.emit();
  }

  setCovered(isCovered: boolean): void {
    this.#isCovered = isCovered;
    this.#windClock();
  }

  #windClock(): void {
    this.#runner.windClock(this.#isInView && !this.#isCovered);
  }

  get #isUnderWay(): boolean {
    return this.status === 'playing' || this.status === 'paused';
  }

  /** An untouched daily game gives way to the new day's. Any other stays, and the new one is offered. */
  #followCalendar(): void {
    this.#awaitNextDay();
    if (!this.#isInView || !this.isOutdated) return;
    if (this.status === 'ready') this.#dealAfresh();
    this.#runner.happenings.emit([{ type: 'day-turned' }]);
    this.#settled.emit();
  }

  #awaitNextDay(): void {
    this.calendar.awaitTurn(this.#isInView ? () => this.#followCalendar() : undefined);
  }

  #readOptions(): Change {
    const { options, isSettingUp, report } = this.#surroundings;
    this.#isStale = false;
    this.#settings.readHost(options(), isSettingUp(), report);
    const change = this.#deals.follow();
    const { date }: Values<CommonTable> = this.values;
    if (change.isNewRequest && date && date > this.calendar.today) {
      const message = `date="${date}": that day is still to come, so today's game is shown`;
      report({ code: 'option', message });
    }
    if (change.isNewRequest || change.isNewStore) this.#awaitNextDay();
    return change;
  }

  #grantWish({ level }: { level?: number }): void {
    this.giveUp();
    this.#dealAfresh(level);
    this.save();
  }

  #snapshot(): SavedGame {
    return {
      setup: this.#deals.setup,
      status: this.status,
      replay: this.game.replay,
      level: this.place.level || undefined,
      variant: this.#deals.current?.variant,
      isPractice: this.#verdict.isPractice || undefined,
    };
  }

  #resume(): boolean {
    const deal = this.#deals.saved();
    if (deal) this.#begin(deal);
    return deal !== undefined;
  }

  #dealAfresh(level = this.place.level): void {
    const deal = this.#deals.fresh(level);
    this.#dealing.emit(deal.game);
    this.#begin(deal);
  }

  #begin(deal: Deal<G>): void {
    this.#wish = undefined;
    this.#verdict = { ...NO_VERDICT, isPractice: deal.isPractice ?? false };
    this.#runner.begin(deal.game, deal.standby);
    this.#windClock();
  }

  #judge(): void {
    const day = { date: this.place.date, isArchive: this.#keeper.isArchive };
    this.#verdict = this.isPlayedByMachine
      ? NO_VERDICT
      : judge(this.#keeper.recordBook, this.definition, this.game, day);
  }

  /** Saves what an action did, and enters a result in the records. */
  #keep(happenings: Happenings<G>): void {
    if (!happenings.length || !happenings.every(isOfPlay)) return;
    // A pause is not the player's doing, and must not save what was just forgotten.
    if (this.status !== 'paused') this.#keeper.autosave.changed();
    if (!lastOf(happenings, 'status-change')) return;
    if (this.game.isFinished) this.#judge();
    this.#keeper.autosave.flushAll();
  }
}
