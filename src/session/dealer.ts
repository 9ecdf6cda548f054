import type { Game } from '../core/game.js';
import { isSame } from '../core/plain.js';
import { GAME, isFinished, type SavedGame } from '../storage/games.js';
import { Autosave } from './autosave.js';
import { wantedDay } from './calendar.js';
import { freshDeal, savedDeal, variantAt, type Deal, type DealRequest } from './deal.js';
import type { Definition, GameTable } from './definition.js';
import type { Report } from './happenings.js';
import { findLevel, levelToPlay } from './levels.js';
import type { Saves } from './saves.js';
import type { Settings } from './settings.js';
import { setupOf } from './setup.js';

/** What the host's latest options changed. */
export interface Change {
  /** They ask for another game. */
  isNewRequest: boolean;
  /** They name another store. */
  isNewStore: boolean;
  /** They move the player to this level. */
  movedTo?: number;
}

/** What a dealer works with. */
export interface DealerTools<G extends Game, Table extends GameTable> {
  definition: Definition<G, Table>;
  settings: Settings<Table>;
  saves: Saves;
  report: Report;
  /** What a save says of the game in play, apart from its deal. */
  progress(): Pick<SavedGame, 'status' | 'isPractice' | 'runningAt'>;
}

/** Knows which game the host asks for, gives it fresh or as it was saved, and saves it. */
export class Dealer<G extends Game, Table extends GameTable> {
  readonly autosave: Autosave;
  readonly #tools: DealerTools<G, Table>;
  /** The host's request as it was last followed. A game is written for the last time before this changes. */
  #request!: DealRequest<G, Table>;
  #current?: Deal<G>;

  constructor(tools: DealerTools<G, Table>) {
    const { definition, saves } = tools;
    this.#tools = tools;
    this.autosave = new Autosave(
      {
        isOpen: () => Boolean(saves.store.name) && !definition.isRunByHost?.(this.#current!.game),
        read: () => saves.store.read(saves.sectionOf(this.#savedDate)),
        write: (saved) => saves.write(saved, !saved.date || !this.#latestRequest.isArchive),
        snapshot: () => this.snapshot(),
      },
      tools.report,
    );
  }

  /** The deal that was given last. */
  get current(): Deal<G> | undefined {
    return this.#current;
  }

  /** The level reached outlasts the game, so that a host may add levels. */
  get savedLevel(): number {
    return this.#levelFor(this.#request);
  }

  /** Follows the host's options as the settings last read them, and opens the store that they name. */
  follow(): Change {
    const { definition, settings, saves } = this.#tools;
    const [current, before] = [this.#current, this.#request];
    const values = settings.values as DealRequest<G, Table>['values'];
    const request = { ...before, definition, values, setup: setupOf(definition.options, settings.host) };
    const name = saves.nameFor(values.persist);
    const keyOf = ({ setup, values }: DealRequest<G, Table>): unknown => {
      const level = findLevel(saves.store.read(GAME), definition.levelNames?.(values));
      return [setup, values.date, values.timeZone, level];
    };
    const isNewStore = !current || name !== saves.store.name;
    const isNewLevel =
      current &&
      this.#startOf(request) !== this.#startOf(before) &&
      (isNewStore || this.#levelFor(request) !== current.place.level);
    const isNewRequest =
      !current ||
      isNewLevel ||
      !isSame(keyOf(request), keyOf(before)) ||
      variantAt(request, current.place) !== current.variant;
    if (current && (isNewRequest || isNewStore)) {
      this.autosave.write('all');
      this.autosave.cancel();
    }
    this.#request = request;
    if (isNewStore) {
      saves.open(name);
      settings.open(saves.store);
    }
    return { isNewRequest, isNewStore, movedTo: isNewLevel ? this.savedLevel : undefined };
  }

  /** The saved game that the host asks for, if there is one. It is that of `date`, where one is given. */
  saved(date?: string): Deal<G> | undefined {
    const { saves } = this.#tools;
    if (!saves.store.name) return undefined;
    const section = saves.sectionOf(date ?? this.#savedDate);
    const deal = saves.store.read(section, (saved) => savedDeal(this.#latestRequest, saved));
    this.#current = deal ?? this.#current;
    this.autosave.loaded(saves.store.read(section), deal !== undefined);
    return deal;
  }

  /** The game that counted for the day in play, if it is kept. */
  dayResult(): Deal<G> | undefined {
    const { date } = this.#current!.place;
    const result = date && this.#tools.saves.resultOf(date);
    const deal = result ? savedDeal(this.#latestRequest, result) : undefined;
    this.#current = deal ?? this.#current;
    return deal;
  }

  fresh(level: number): Deal<G> {
    return (this.#current = freshDeal(this.#latestRequest, level));
  }

  snapshot(): SavedGame {
    const { game, place, variant, isArchive, notes } = this.#current!;
    const names = this.#levelNames;
    return {
      setup: this.#request.setup,
      ...this.#tools.progress(),
      replay: game.replay,
      level: place.level || undefined,
      startLevel: this.#startOf(this.#request) || undefined,
      levelNames: names && [names[0], names[Math.min(place.level, names.length - 1)]],
      variant,
      date: place.date,
      isArchive: isArchive || undefined,
      notes: Object.keys(notes).length ? notes : undefined,
    };
  }

  #startOf({ definition, values }: DealRequest<G, Table>): number | undefined {
    return definition.startLevel?.(values);
  }

  #levelFor(request: DealRequest<G, Table>): number {
    const names = request.definition.levelNames?.(request.values);
    return levelToPlay(this.#tools.saves.store.read(GAME), names, this.#startOf(request)).level;
  }

  get #levelNames(): string[] | undefined {
    return this.#tools.definition.levelNames?.(this.#request.values);
  }

  /** With the player's latest choices, and for the day that it is now. */
  get #latestRequest(): DealRequest<G, Table> {
    const values = this.#tools.settings.values as DealRequest<G, Table>['values'];
    return { ...this.#request, values, ...wantedDay(this.#request.values) };
  }

  /** Which day's saved game is this page's. An earlier day's comes back only to be finished, or where this tab shows it. */
  get #savedDate(): string | undefined {
    const { saves } = this.#tools;
    const { values } = this.#request;
    const { date: wanted } = wantedDay(values);
    const date = wanted && !values.date ? saves.store.read(GAME)?.date : undefined;
    if (!date || date === wanted) return wanted;
    const saved = saves.store.read(saves.sectionOf(date));
    const isUnfinished =
      saved && saved.status !== 'ready' && !isFinished(saved) && !saves.recordBook.hasPlayed(date);
    return date === this.#current?.place.date || isUnfinished ? date : wanted;
  }
}
