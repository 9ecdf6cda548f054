import type { ShownControls } from '../core/controls.js';
import { Emitter, type Listenable } from '../core/emitter.js';
import type { Game } from '../core/game.js';
import type { Chosen, Values } from '../core/option-table.js';
import { SECTIONS, type SavedGame } from '../storage/sections.js';
import { Store, type KeyValueStore } from '../storage/store.js';
import { Autosave } from './autosave.js';
import { dailySeed, dateOfSeed, today } from './daily.js';
import type { CommonTable, Definition, GameTable } from './definition.js';
import { isForHost, lastOf, type Happenings, type Report, type Status } from './happenings.js';
import { RecordBook, type Records } from './record-book.js';
import { Runner, type Repeater, type Standby } from './runner.js';
import { Settings } from './settings.js';
import { meansSetup, setupOf } from './setup.js';

/** What a session needs of the world around it. */
export interface Surroundings {
  /** Has the host's options as its properties. */
  options: object;
  storage(): KeyValueStore;
  /** The name under which a bare `persist` stores. */
  defaultName(): string;
  report: Report;
}

/** One player at one game: it follows the host's options, deals or resumes, takes commands and keeps results. */
export class Session<G extends Game, Table extends GameTable = GameTable> {
  readonly definition: Definition<G, Table>;
  readonly #surroundings: Surroundings;
  readonly #settings: Settings<Table>;
  readonly #runner: Runner<G>;
  readonly #settled = new Emitter<void>();
  #store?: Store;
  #autosave!: Autosave;
  #recordBook!: RecordBook;
  #defaultName?: string;
  #setup = '';
  #beaten: string[] = [];
  #isStale = true;
  #isInView = false;
  #isCovered = false;

  constructor(definition: Definition<G, Table>, surroundings: Surroundings) {
    this.definition = definition;
    this.#surroundings = surroundings;
    this.#settings = new Settings(definition.options, definition.frame.controls);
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

  get game(): G {
    return this.#runner.game;
  }

  get status(): Status {
    return this.#runner.status;
  }

  get state(): G['state'] {
    const { game, status } = this;
    return { ...game.state, ...(status === 'ready' && this.definition.stateBeforeStart?.(game)), status };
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
    return this.#recordBook.records;
  }

  /** The figures in which the game that just ended beat a record. */
  get beaten(): readonly string[] {
    return this.#beaten;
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
    const { isNewSetup, isNewStore } = this.#readOptions();
    if (!(isNewSetup || isNewStore) || this.#resume()) return;
    if (isNewSetup) this.#deal();
    this.#autosave.offer();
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

  newGame(): void {
    this.#readOptions();
    this.#deal();
    this.#autosave.save();
    this.#settled.emit();
  }

  /** Sets a game going that waits in this status. */
  play(from: 'ready' | 'paused'): void {
    this.act(() => {
      if (this.status === from) this.#runner.setStandby(undefined);
    });
  }

  /** Pauses a game that can be paused. */
  pause(): void {
    this.act(() => {
      if (this.definition.waitsForStart && this.status === 'playing') this.#runner.setStandby('paused');
    });
  }

  /** Sets options on the player's behalf. */
  choose(choice: Chosen<Table>): void {
    this.#settings.choose(choice);
    this.#runner.happenings.emit([{ type: 'settings-changed' }]);
  }

  save(): void {
    this.#autosave.save();
  }

  /** Forgets all that was stored. The game in play goes on, and is saved again with its next move. */
  forget(): void {
    const store = this.#store!;
    this.#autosave.cancel();
    for (const section of SECTIONS) store.clear(section);
    this.#open(store.name);
    this.#runner.happenings.emit([{ type: 'settings-changed' }]);
  }

  /** The clock runs only while the game is in a page, and the page is shown. */
  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    if (!this.#store) return;
    if (!isInView) this.pause();
    this.act(() => this.#autosave.flush());
    if (this.status === 'ready' && this.#isOutdated(this.game)) this.newGame();
  }

  setCovered(isCovered: boolean): void {
    this.#isCovered = isCovered;
    this.#windClock();
  }

  #windClock(): void {
    this.#runner.windClock(this.#isInView && !this.#isCovered);
  }

  #readOptions(): { isNewSetup: boolean; isNewStore: boolean } {
    const { options, report, defaultName } = this.#surroundings;
    this.#isStale = false;
    this.#settings.readHost(options, report);
    const persist: string | boolean | undefined = this.values.persist;
    // The default is taken once, so that a game keeps its name as a single-page app moves on.
    const name = persist === true ? (this.#defaultName ??= defaultName()) : persist || '';
    const setup = setupOf(this.definition.options, this.hostValues);
    const isNewSetup = setup !== this.#setup;
    const isNewStore = name !== this.#store?.name;
    if (isNewSetup || isNewStore) this.#autosave?.flush();
    if (isNewStore) this.#open(name);
    this.#setup = setup;
    return { isNewSetup, isNewStore };
  }

  #open(name: string): void {
    const { storage, report } = this.#surroundings;
    const onFailure = (message: string): void => report({ code: 'storage', message, notice: 'notSaved' });
    const snapshot = (): SavedGame => ({ setup: this.#setup, status: this.status, replay: this.game.replay });
    const store = (this.#store = new Store(storage, this.definition.kind.tag, name, onFailure));
    this.#settings.open(store);
    this.#recordBook = new RecordBook(store);
    this.#autosave = new Autosave(store, snapshot, report);
  }

  get #seed(): string | undefined {
    const { seed, daily } = this.values;
    return daily ? dailySeed(seed, today()) : seed;
  }

  /** Whether it is the daily game of another day. */
  #isOutdated(game: G): boolean {
    return this.values.daily && game.state.seed !== this.#seed;
  }

  #resume(): boolean {
    const { kind, options } = this.definition;
    const saved = this.#autosave.load(kind, (setup) => meansSetup(options, setup, this.#setup));
    if (!saved) return false;
    const { game, status } = saved;
    const isUnderWay = status !== 'ready' && game.status === 'playing';
    // Yesterday's daily game only comes back to be finished.
    if (!isUnderWay && this.#isOutdated(game)) return false;
    this.#begin(game, isUnderWay ? 'paused' : status === 'ready' ? status : undefined);
    return true;
  }

  #deal(): void {
    this.#begin(this.definition.kind.create({ ...this.values, seed: this.#seed }), 'ready');
  }

  #begin(game: G, standby: Standby): void {
    this.#beaten = [];
    this.#runner.begin(game, this.definition.waitsForStart ? standby : undefined);
    this.#windClock();
  }

  /** Saves what an action did, and enters a result in the records. */
  #keep(happenings: Happenings<G>): void {
    if (!happenings.length || !happenings.every(isForHost)) return;
    const { definition, game } = this;
    // A pause is not the player's doing, and must not save what was just forgotten.
    if (this.status !== 'paused') this.#autosave.changed();
    if (!lastOf(happenings, 'status-change')) return;
    this.#autosave.flush(true);
    if (!game.isFinished) return;
    const date = this.values.daily && definition.keepsStreak(game) ? dateOfSeed(game.state.seed) : undefined;
    this.#beaten = this.#recordBook.add(definition.recordKind(game), definition.recordFigures(game), date);
  }
}
