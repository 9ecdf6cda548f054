import type { Game } from '../core/game.js';
import { optionsOf } from '../core/readers.js';
import { Autosave } from './autosave.js';
import type { Definition } from './definition.js';
import { RecordBook, today } from './records.js';
import type { Session, Standby } from './session.js';
import { Settings, type CommonSettings } from './settings.js';
import { Store } from './store.js';

/** Decides which game is played: it follows the host's options, deals, and brings saved games back. */
export class Dealer<G extends Game, S extends CommonSettings> {
  readonly settings: Settings<S>;
  /** Set when a property of the host changes. Reading is put off, so that several changes deal once. */
  isStale = true;
  /** The host's game-defining options. */
  options: { seed?: string; board?: string } = {};
  autosave!: Autosave;
  recordBook!: RecordBook;
  /** The figures in which the game that just ended beat a record. */
  beaten: string[] = [];
  readonly #host: object;
  readonly #definition: Definition<G, S>;
  readonly #session: Session<G, S>;
  #store?: Store;
  #path?: string;
  #setup = '';
  #problems = new Set<string>();

  constructor(host: object, definition: Definition<G, S>, session: Session<G, S>) {
    this.#host = host;
    this.#definition = definition;
    this.#session = session;
    this.settings = new Settings(definition.settings);
  }

  /** Acts on the host's options if they changed. With `mustDeal` a new game follows in any case. */
  refresh(mustDeal = false): void {
    if (!this.isStale && !mustDeal) return;
    this.isStale = false;
    this.#readHost();
    const { daily, persist } = this.settings.values;
    // The path is taken once, so that a game keeps its name as a single-page app moves on.
    const name = persist === true ? (this.#path ??= location.pathname) : persist || '';
    const setup = JSON.stringify({ ...this.options, daily });
    const isNewSetup = setup !== this.#setup;
    const isNewStore = name !== this.#store?.name;
    if (isNewSetup || isNewStore) this.autosave?.flush();
    if (isNewStore) this.#open(name);
    this.#setup = setup;
    if (mustDeal) {
      this.#deal();
      this.autosave.save();
    } else if ((isNewSetup || isNewStore) && !this.#resume()) {
      if (isNewSetup) this.#deal();
      this.autosave.offer();
    }
  }

  /** Whether it is the daily game of an earlier day. */
  isOutdated(game: G): boolean {
    return this.settings.values.daily && game.state.seed !== this.#seed;
  }

  addRecord(game: G): void {
    const definition = this.#definition;
    const date = this.settings.values.daily && definition.keepsStreak(game) ? game.state.seed.slice(-10) : '';
    this.beaten = this.recordBook.add(definition.recordKind(game), definition.recordFigures(game), date);
  }

  /** The game in play goes on, and is saved again with its next move. */
  forget(): void {
    this.autosave.cancel();
    this.#store!.clear();
    this.#open(this.#store!.name);
  }

  #readHost(): void {
    const problems = new Set<string>();
    const read = optionsOf(this.#host, (problem) => problems.add(problem));
    this.options = this.#definition.readOptions(read);
    this.settings.readHost(read);
    for (const problem of problems) if (!this.#problems.has(problem)) this.#session.fail('option', problem);
    this.#problems = problems;
  }

  #open(name: string): void {
    const session = this.#session;
    const store = new Store(this.#definition.tag, name, (why) => session.fail('storage', why, 'notSaved'));
    this.#store = store;
    this.settings.open(store);
    this.recordBook = new RecordBook(store);
    this.autosave = new Autosave(
      store,
      () => ({ setup: this.#setup, status: session.status, replay: session.game.replay }),
      () => session.fail('storage', 'this game is too long to be resumed', 'tooLong'),
    );
  }

  get #seed(): string | undefined {
    const { seed } = this.options;
    return this.settings.values.daily ? `${seed ?? ''} ${today()}`.trim() : seed;
  }

  #resume(): boolean {
    const [game, status] = this.autosave.load(this.#definition, this.#setup) ?? [];
    const isUnderWay = status !== 'ready' && game?.status === 'playing';
    // Yesterday's daily game only comes back to be finished.
    if (!game || (!isUnderWay && this.isOutdated(game))) return false;
    const standby = isUnderWay ? 'paused' : status === 'ready' ? status : undefined;
    this.#begin(game, standby);
    return true;
  }

  #deal(): void {
    const definition = this.#definition;
    const options = { ...this.options, seed: this.#seed, ...definition.chosenOptions(this.#session) };
    this.#begin(definition.create(options), 'ready');
  }

  #begin(game: G, standby: Standby): void {
    this.beaten = [];
    this.#session.begin(game, this.#definition.waitsForStart ? standby : undefined);
  }
}
