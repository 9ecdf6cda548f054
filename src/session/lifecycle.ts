import type { Game } from '../core/game.js';
import type { Values } from '../core/option-table.js';
import { continues } from '../core/replay/continues.js';
import type { SavedGame } from '../storage/games.js';
import { nextTurn, today, wantedDay } from './calendar.js';
import { standbyAtStart, type Deal } from './deal.js';
import type { Change, Dealer } from './dealer.js';
import type { CommonTable, Definition, GameTable } from './definition.js';
import { isOfPlay, lastOf, type Actor, type Happenings, type Report } from './happenings.js';
import type { Runner } from './runner.js';
import type { Saves } from './saves.js';
import type { Scorekeeper } from './scorekeeper.js';
import type { Settings } from './settings.js';
import { setupOf } from './setup.js';

/** The session's own objects, and the ways back to it. */
export interface LifecycleTools<G extends Game, Table extends GameTable> {
  definition: Definition<G, Table>;
  settings: Settings<Table>;
  saves: Saves;
  dealer: Dealer<G, Table>;
  scorekeeper: Scorekeeper<G, Table>;
  runner: Runner<G>;
  report: Report;
  /** Has `settings` read the host's options. */
  readHost(): void;
  publish(happenings: Happenings<G>): void;
  onBegin(): void;
  onMidnight(): void;
}

/** How one game follows another: by the host's options, a new game, a save, another tab or the calendar. */
export class Lifecycle<G extends Game, Table extends GameTable> {
  /** The element is in a page, and that page is shown. */
  isInView = false;
  /** A new game that the player asked for, and that the host may deal by changing an option. */
  pendingNewGame?: { level?: number };
  readonly #tools: LifecycleTools<G, Table>;
  /** Whether the game has been played since it was dealt or resumed. */
  #isTouched = false;
  #midnightTimer?: number;

  constructor(tools: LifecycleTools<G, Table>) {
    this.#tools = tools;
  }

  get isUnderWay(): boolean {
    const { status } = this.#tools.runner;
    return status === 'playing' || status === 'paused';
  }

  followOptions(): void {
    const { dealer } = this.#tools;
    const { isNewRequest, isNewStore, movedTo } = this.#readOptions();
    if (isNewRequest && !isNewStore && this.pendingNewGame) {
      this.#giveUp();
      this.#dealAfresh(movedTo ?? this.pendingNewGame.level);
      this.save();
    } else if ((isNewRequest || isNewStore) && !this.resumeSaved()) {
      if (isNewRequest) this.#dealAfresh(dealer.savedLevel);
      // A daily game is the same when it is dealt again.
      if (!this.#date) dealer.autosave.offer();
    }
  }

  newGame(level: number | undefined): void {
    const { dealer } = this.#tools;
    if (dealer.current) this.#giveUp();
    const { isNewRequest, isNewStore, movedTo } = this.#readOptions();
    const { date } = wantedDay(this.#values);
    // The player may have begun that other day's game elsewhere.
    const isResumed = date !== undefined && date !== this.#date && this.resumeSaved(date);
    if (!isResumed)
      this.#dealAfresh(movedTo ?? level ?? (isNewRequest || isNewStore ? dealer.savedLevel : undefined));
    this.save();
  }

  restart(rewind: (game: G) => void): void {
    const { definition, scorekeeper, runner } = this.#tools;
    this.#giveUp();
    scorekeeper.restart();
    rewind(runner.game);
    runner.standby = standbyAtStart(definition, runner.game);
  }

  showDayResult(): void {
    const deal = this.#tools.dealer.dayResult();
    if (!deal) return;
    this.#begin(deal);
    this.save();
  }

  resumeSaved(date?: string): boolean {
    const deal = this.#tools.dealer.saved(date);
    if (deal) this.#begin(deal);
    return deal !== undefined;
  }

  /** Enters a result in the records, and saves what an action did. */
  keep(happenings: Happenings<G>, by: Actor | undefined): void {
    if (!happenings.length || !happenings.every(isOfPlay)) return;
    const { dealer, runner, saves, scorekeeper } = this.#tools;
    this.#isTouched = true;
    // Watching Solve shows the way, so it must not leave a day's one try open.
    if (by === 'machine') scorekeeper.forfeitDay();
    // A pause is not the player's doing, and must not save what was just forgotten.
    if (runner.status !== 'paused') dealer.autosave.noteAction();
    if (!lastOf(happenings, 'status-change')) return;
    const hasEnded = runner.game.isFinished;
    if (hasEnded) scorekeeper.finish(by !== 'machine');
    // Without `persist`, the day's result is still kept for the visit.
    if (hasEnded && this.#date && !saves.store.name) saves.writeDay(this.#date, dealer.snapshot());
    dealer.autosave.write('all');
  }

  save(): void {
    const { autosave } = this.#tools.dealer;
    autosave.noteAction();
    autosave.write('actions');
  }

  forget(): void {
    const { dealer, saves, scorekeeper } = this.#tools;
    saves.clear();
    dealer.autosave.loaded(undefined, false);
    scorekeeper.forget();
    this.#reopenSettings();
  }

  /** Throws if the text can't be used. A game that is under way here stays, unless it is only an earlier stage of the other. */
  import(text: unknown): void {
    const { definition, dealer, runner, saves } = this.#tools;
    const staysAgainst = (other: SavedGame | undefined): boolean =>
      this.isUnderWay && (this.#isTouched || !continues(other?.replay, runner.game.replay, definition.kind));
    dealer.autosave.write('actions');
    saves.import(text, (own, other) => own.date === this.#date && staysAgainst(other));
    this.#reopenSettings();
    const { newer } = dealer.autosave;
    if (newer && staysAgainst(newer.saved)) this.save();
    else if (newer) this.resumeSaved();
  }

  /** Takes up the game that the player went on with in another tab. */
  followOtherTabs(): void {
    const { definition, dealer, runner, saves } = this.#tools;
    const newer = this.isInView && saves.store.name ? dealer.autosave.newer : undefined;
    // A game that is moving is not replaced under the player by one that nobody plays.
    const isInHand = definition.movesByItself && runner.status === 'playing';
    if (newer && !(isInHand && newer.saved?.status !== 'playing')) this.resumeSaved();
  }

  /** An untouched daily game gives way to the new day's. Any other stays, and the new one is offered. */
  followCalendar(): void {
    const { runner, publish } = this.#tools;
    const { date } = wantedDay(this.#values);
    this.#awaitNextDay();
    if (!this.isInView || date === this.#date) return;
    if (runner.status === 'ready' && !this.resumeSaved(date)) this.#dealAfresh();
    publish([{ type: 'day-turned' }]);
  }

  get #values(): Values<CommonTable> {
    return this.#tools.settings.values as Values<CommonTable>;
  }

  /** The day of the game in play, if it is a daily one. */
  get #date(): string | undefined {
    return this.#tools.dealer.current?.place.date;
  }

  #readOptions(): Change {
    const { dealer, readHost, report } = this.#tools;
    readHost();
    const change = dealer.follow();
    const { date } = this.#values;
    if (change.isNewRequest && date && date > today(this.#values)) {
      const message = `date="${date}": that day is still to come, so today's game is shown`;
      report({ code: 'option', message });
    }
    if (change.isNewRequest || change.isNewStore) this.#awaitNextDay();
    return change;
  }

  /** Takes the player's choices from the store again. A game that waits to begin follows their rules. */
  #reopenSettings(): void {
    const { definition, runner, saves, settings, publish } = this.#tools;
    const dealtBy = setupOf(definition.options, this.#values);
    settings.open(saves.store);
    if (runner.status === 'ready' && dealtBy !== setupOf(definition.options, this.#values))
      this.#dealAfresh();
    publish([{ type: 'settings-changed' }]);
  }

  #awaitNextDay(): void {
    clearTimeout(this.#midnightTimer);
    const turn = this.isInView && nextTurn(this.#values);
    if (turn) this.#midnightTimer = setTimeout(this.#tools.onMidnight, turn - Date.now());
  }

  /** Ends an attempt that is under way, just before another takes its place. */
  #giveUp(): void {
    const { runner, scorekeeper, publish } = this.#tools;
    runner.catchUp();
    if (!this.isUnderWay) return;
    scorekeeper.giveUp();
    publish([{ type: 'given-up' }]);
  }

  #dealAfresh(level = this.#tools.dealer.current?.place.level ?? 0): void {
    this.#begin(this.#tools.dealer.fresh(level));
  }

  #begin(deal: Deal<G>): void {
    const { definition, runner, saves, scorekeeper, onBegin } = this.#tools;
    this.pendingNewGame = undefined;
    this.#isTouched = false;
    scorekeeper.begin(deal);
    definition.prepare?.(deal.game, saves.store);
    runner.begin(deal.game, deal.standby);
    onBegin();
  }
}
