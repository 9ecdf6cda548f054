import type { Game } from '../core/game.js';
import { GAME } from '../storage/sections.js';
import type { Calendar } from './calendar.js';
import { freshDeal, savedDeal, variantAt, type Deal, type Order } from './deal.js';
import type { Definition, GameTable } from './definition.js';
import type { Keeper } from './keeper.js';
import type { Settings } from './settings.js';
import { setupOf } from './setup.js';

/** What the host's latest options changed. */
export interface Change {
  /** They ask for another game. */
  isNewRequest: boolean;
  /** They name another store. */
  isNewStore: boolean;
}

/** Knows which game the host asks for and where it is kept, and gives it fresh or as it was saved. */
export class DealSource<G extends Game, Table extends GameTable> {
  readonly #definition: Definition<G, Table>;
  readonly #settings: Settings<Table>;
  readonly #calendar: Calendar;
  readonly #keeper: Keeper;
  #setup = '';
  /** The setup, and all else that decides which game the host asks for. */
  #request = '';
  #current?: Deal<G>;

  constructor(
    definition: Definition<G, Table>,
    settings: Settings<Table>,
    calendar: Calendar,
    keeper: Keeper,
  ) {
    this.#definition = definition;
    this.#settings = settings;
    this.#calendar = calendar;
    this.#keeper = keeper;
  }

  /** The deal that was given last. */
  get current(): Deal<G> | undefined {
    return this.#current;
  }

  get setup(): string {
    return this.#setup;
  }

  /** Follows the host's options as the settings last read them, and opens the store that they name. */
  follow(): Change {
    const [keeper, current] = [this.#keeper, this.#current];
    const { persist, date, timeZone } = this.#order.values;
    const name = keeper.nameFor(persist);
    const setup = setupOf(this.#definition.options, this.#settings.host);
    const request = [setup, date, timeZone].join();
    const isNewRequest =
      !current || request !== this.#request || variantAt(this.#order, current.place) !== current.variant;
    const isNewStore = !current || name !== keeper.store.name;
    if (!isNewRequest && !isNewStore) return { isNewRequest, isNewStore };
    if (current) keeper.autosave.flushAll();
    this.#setup = setup;
    this.#request = request;
    if (isNewStore) {
      keeper.open(name);
      this.#settings.open(keeper.store);
    }
    keeper.startAutosave(this.#calendar.isArchive && !this.#wasBegunOnItsDay);
    return { isNewRequest, isNewStore };
  }

  /** Nothing where the store has no game that the host asks for. */
  saved(): Deal<G> | undefined {
    const deal = this.#keeper.autosave.load((saved) => savedDeal(this.#order, saved));
    this.#current = deal ?? this.#current;
    return deal;
  }

  fresh(level: number): Deal<G> {
    const { isArchive } = this.#calendar;
    if (isArchive !== this.#keeper.isArchive) this.#keeper.startAutosave(isArchive);
    return (this.#current = freshDeal(this.#order, level));
  }

  get #order(): Order<G, Table> {
    return {
      definition: this.#definition,
      values: this.#settings.values as Order<G, Table>['values'],
      setup: this.#setup,
      date: this.#calendar.wanted,
    };
  }

  /** Whether the day that the host names has a game under way from when that day was today. */
  get #wasBegunOnItsDay(): boolean {
    const deal = this.#keeper.store.read(GAME, (saved) => savedDeal(this.#order, saved));
    return deal?.game.status === 'playing' && deal.standby !== 'ready';
  }
}
