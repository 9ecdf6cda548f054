import type { Game } from '../core/game.js';
import { isSame } from '../core/plain.js';
import { isFinished, resultOf, shownOf, type SavedGame } from '../storage/games.js';
import { Autosave, type Copy, type Snapshot } from './autosave.js';
import { today, wantedDay } from './calendar.js';
import { freshDeal, keyAt, savedDeal } from './deal.js';
import type { Deal, DealRequest, Dealt, Position } from './deal.js';
import type { Definition, GameTable } from './definition.js';
import type { Report } from './happenings.js';
import { RecordBook } from './record-book.js';
import type { Saves } from './saves.js';
import type { Settings } from './settings.js';

/** The `playedAt` of a game that the player has turned to, but not begun. Other devices get it, and any move beats it. */
const TURNED_TO = 1;

/** What a dealer works with. */
export interface DealerTools<G extends Game, Table extends GameTable> {
  definition: Definition<G, Table>;
  settings: Settings<Table>;
  saves: Saves;
  report: Report;
  /** Whether a game with another setup stands on the page, and shares the store without the host having said so. */
  hasNeighbour(): boolean;
  /** What a save says of the game in play, apart from its deal. */
  progress(): Pick<SavedGame, 'status' | 'isPractice' | 'runningAt'>;
  /** Ends the attempt in play, if it is under way. */
  giveUp(): void;
  begin(deal: Deal<G>): void;
}

/** Decides which game is in play: by the host's options, a new game, the calendar, or what was played elsewhere. */
export class Dealer<G extends Game, Table extends GameTable> {
  readonly autosave: Autosave;
  /** A new game that the player asked for, and that the host may deal by changing an option until the player plays on. */
  asked?: { level?: number };
  readonly #tools: DealerTools<G, Table>;
  #request!: DealRequest<G, Table>;
  #recordBook!: RecordBook;
  #deal?: Deal<G>;

  constructor(tools: DealerTools<G, Table>) {
    const { definition, saves } = tools;
    this.#tools = tools;
    const slot = {
      isOpen: () => Boolean(saves.store.name) && !definition.isRunByHost?.(this.#deal!.game),
      read: () => saves.read(this.#deal!.key),
      snapshot: () => this.#snapshot(),
      write: (saved: Copy) => {
        const { date, playedAt, status } = saved;
        if (playedAt) this.#noteStage(this.#deal!.place);
        if (date && (status === 'playing' || status === 'paused')) this.#recordBook.noteDay(date, 'begun');
        saves.write(saved);
      },
    };
    this.autosave = new Autosave(slot, definition.kind, tools.report);
  }

  get current(): Deal<G> | undefined {
    return this.#deal;
  }

  /** The attempt that counted for the day in play, if it is kept. */
  get dayResult(): SavedGame | undefined {
    const result = resultOf(this.#tools.saves.read(this.#deal!.key));
    return result?.replay && result.outcome ? result : undefined;
  }

  /** Opens the game that the host's options ask for, unless that is in play. */
  followOptions(request: DealRequest<G, Table>): void {
    const [before, deal] = [this.#request, this.#deal];
    if (!deal) return (this.#adopt(request), this.#open(this.#wantedPlace(), true));
    const isNewStore = request.storeName !== before.storeName;
    const isNewDate = request.values.date !== before.values.date;
    const isNewGame = !isSame(this.#dealtBy(request), this.#dealtBy(before));
    if (isNewGame && this.asked && !isNewStore && !isNewDate) return this.newGame(request, this.asked.level);
    this.#adopt(request);
    if (!isNewGame && !isNewStore) return void (deal.key = keyAt(request, deal.place));
    // A game that was not saved so far brings its place along.
    const isTakenAlong = isNewStore && !before.storeName && isSame(request.levelNames, before.levelNames);
    const place = this.#wantedPlace(isTakenAlong ? deal.place : undefined, !isNewDate);
    const key = keyAt(request, place);
    if (!isSame(key, deal.key) || (isNewStore && this.#tools.saves.read(key))) this.#open(place, true);
    else Object.assign(deal, { place, recordBook: this.#recordBook });
    // Today's game is filed when the host turns to it, so that an earlier day does not come back in its place.
    if (isNewDate ? !request.values.date : isNewStore && !place.date) this.autosave.offer();
  }

  /** Another day's game, or another level's, is opened as it was left. Only the same game is given up and dealt again. */
  newGame(request: DealRequest<G, Table>, level: number | undefined): void {
    const [before, deal] = [this.#request, this.#deal];
    const isSameDay = wantedDay(request.values).date === deal?.place.date;
    if (deal && isSameDay) this.#tools.giveUp();
    if (deal) this.autosave.write('last');
    const next = deal && this.#stepTo(level ?? deal.place.level);
    if (next?.steps) this.#noteStage(next);
    this.#adopt(request);
    const isSameGallery = request.storeName
      ? isSame([request.levelNames, request.storeName], [before?.levelNames, before?.storeName])
      : request.startLevel === before?.startLevel;
    const place = this.#wantedPlace(isSameGallery ? next : undefined, false);
    const saved = request.storeName ? this.#tools.saves.read(keyAt(request, place)) : undefined;
    const isOtherLevel = deal && place.steps !== deal.place.steps && !(saved && isFinished(saved));
    if (place.date ? !isSameDay : isOtherLevel) {
      this.#open(place, true, TURNED_TO);
    } else {
      this.#begin(freshDeal(this.#latestRequest, place, saved ? saved.attempt + 1 : 0), place, true);
      this.save();
    }
  }

  /** Deals a game that has not begun again, under the player's latest choices. */
  redeal(): void {
    const { place, attempt } = this.#deal!;
    this.#begin(freshDeal(this.#latestRequest, place, attempt), place, true);
  }

  /** Takes up the stored copy of the game in play. */
  reopen(isByPlayer: boolean): void {
    this.#open(this.#deal!.place, isByPlayer);
  }

  /** Opens the day that the options ask for. */
  turnDay(): void {
    this.#open(this.#wantedPlace(undefined, false), false);
  }

  showDayResult(): void {
    const { place, key } = this.#deal!;
    const result = this.dayResult;
    const dealt = result && this.#tools.saves.read(key, () => savedDeal(this.#request, result, true));
    if (!dealt) return;
    this.#begin(dealt, place, true);
    this.save();
  }

  /** Takes up what was played in another window or on another device: this game, a later day or a later level. */
  followSaves(isMoving: boolean, isByPlayer: boolean): void {
    const { saves } = this.#tools;
    const { key, place: own } = this.#deal!;
    const place = this.autosave.inHandFor ? own : this.#wantedPlace(own);
    const savedAt = (saved: SavedGame | undefined): number => saved?.savedAt ?? 0;
    const isLaterDay = savedAt(saves.read(keyAt(this.#request, place))) > savedAt(saves.read(key));
    if (place.date ? isLaterDay : place.steps > own.steps) {
      this.autosave.write('last');
      this.#open(place, isByPlayer);
    } else if (this.autosave.givesWay(isMoving)) this.reopen(isByPlayer);
  }

  /** Writes the game now, as the player's latest action. */
  save(): void {
    this.autosave.noteAction();
    this.autosave.write('actions');
  }

  /** Without a store, the day's result is still kept for the visit. */
  keepResult(): void {
    const saved = { ...this.#snapshot(), playedAt: Date.now() };
    if (saved.outcome && !this.#request.storeName) this.#tools.saves.write(saved);
  }

  /** With the player's latest choices. */
  get #latestRequest(): DealRequest<G, Table> {
    return { ...this.#request, values: this.#tools.settings.values as DealRequest<G, Table>['values'] };
  }

  /** What of a request decides the game. Without a store, other pictures go on the same board. */
  #dealtBy(request: DealRequest<G, Table>): unknown {
    const { setup, values, startLevel, storeName, levelNames } = request;
    const { variant } = keyAt(request, this.#deal!.place);
    const levels = storeName ? levelNames : this.#deal!.place.level < (levelNames?.length ?? 1);
    return [setup, variant, values.date, values.timeZone, startLevel, levels];
  }

  /** Writes the game in play for the last time, if the request is for another, and opens the request's store. */
  #adopt(request: DealRequest<G, Table>): void {
    const { saves, settings, report, hasNeighbour } = this.#tools;
    const { setup, storeName, levelNames, values } = request;
    const before = this.#deal && this.#request;
    const isNewStore = storeName !== before?.storeName;
    if (before && (isNewStore || !isSame(this.#dealtBy(request), this.#dealtBy(before))))
      this.autosave.write('last');
    this.#request = request;
    if (isNewStore) {
      saves.open(storeName);
      settings.open(saves.store);
    }
    if (isNewStore || setup !== before.setup)
      this.#recordBook = new RecordBook(saves.store, setup, hasNeighbour);
    if (levelNames && (isNewStore || !before.levelNames)) saves.openGallery(levelNames);
    if (values.date && values.date !== before?.values.date && values.date > today(values)) {
      const message = `date="${values.date}": that day is still to come, so today's game is shown`;
      report({ code: 'option', message });
    }
  }

  /** The day that the options ask for, or the furthest of the host's start, the player's record and `stage`. */
  #wantedPlace(stage?: Position, mayGoBack = true): Position {
    const { values, storeName, levelNames = [], startLevel } = this.#request;
    const { date } = wantedDay(values);
    if (date)
      return { level: 0, steps: 0, date: (mayGoBack && !values.date && this.#unfinishedDay(date)) || date };
    const recorded = storeName ? this.#recordBook.stageIn(levelNames) : undefined;
    const isAhead = stage && stage.level < levelNames.length && stage.steps >= (recorded?.steps ?? 0);
    const { level = 0, steps = 0 } = (isAhead ? stage : recorded) ?? {};
    const hasGotThere = Math.max(level, steps) >= startLevel;
    return hasGotThere ? { level, steps, date } : { level: startLevel, steps: startLevel, date };
  }

  /** The last day that was opened as today's, if its game is under way and still counts. */
  #unfinishedDay(today: string): string | undefined {
    const [last] = [...this.#tools.saves.games.values()]
      .filter(({ setup, date, isArchive }) => setup === this.#request.setup && date! <= today && !isArchive)
      .sort((one, other) => other.date!.localeCompare(one.date!));
    const { date } = last ?? {};
    const saved = date && this.#tools.saves.read(keyAt(this.#request, { level: 0, date }));
    const isUnderWay = saved && saved.replay && saved.status !== 'ready' && !isFinished(saved);
    return isUnderWay && !this.#recordBook.outcomeOf(date) ? date : undefined;
  }

  /** A level is always reached by going forward. */
  #stepTo(level: number): Position {
    const { place } = this.#deal!;
    const count = this.#request.levelNames?.length ?? 1;
    return { ...place, level, steps: place.steps + ((level - place.level + count) % count) };
  }

  #noteStage(place: Position): void {
    const { levelNames, storeName } = this.#request;
    if (levelNames && storeName) this.#recordBook.noteStage(place, levelNames);
  }

  /** The game at a place as it was saved, or else a fresh one. A daily game need not be saved to be the same again. */
  #open(place: Position, isByPlayer: boolean, playedAt?: number): void {
    const request = this.#latestRequest;
    // A reader who comes for today's game has not asked for an earlier day's clock.
    const isAskedFor = isByPlayer && place.date === wantedDay(request.values).date;
    const resume = (stored: SavedGame): [Dealt<G>, boolean] | undefined => {
      const saved = shownOf(stored);
      const isOwner = isAskedFor && !stored.isImported && !saved.runningAt;
      return saved.replay ? [savedDeal(request, saved, isOwner), isOwner] : undefined;
    };
    const resumed = request.storeName ? this.#tools.saves.read(keyAt(request, place), resume) : undefined;
    const [dealt, isOwner] = resumed ?? [freshDeal(request, place, 0), true];
    this.#begin(dealt, place, isOwner);
    if (playedAt || (!resumed && !place.date)) this.autosave.offer(playedAt);
  }

  #begin(dealt: Dealt<G>, place: Position, isOwner: boolean): void {
    this.asked = undefined;
    this.#deal = { ...dealt, place, key: keyAt(this.#request, place), recordBook: this.#recordBook };
    this.autosave.open(isOwner);
    this.#tools.begin(this.#deal);
  }

  #snapshot(): Snapshot {
    const { game, key, attempt, isArchive, notes, recordBook } = this.#deal!;
    const progress = this.#tools.progress();
    const hasCounted = key.date && game.isFinished && !progress.isPractice;
    return {
      ...key,
      ...progress,
      replay: game.replay,
      attempt,
      isArchive: isArchive || undefined,
      outcome: hasCounted ? recordBook.outcomeOf(key.date!) : undefined,
      notes: Object.keys(notes).length ? notes : undefined,
    };
  }
}
