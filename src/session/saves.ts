import type { Game, GameKind } from '../core/game.js';
import { refuse } from '../core/refuse.js';
import { gameSection, isGameName, latestOf, nameOf, replayed } from '../storage/games.js';
import type { GameKey, SavedGame } from '../storage/games.js';
import { DAYS, PLACES, RESULTS } from '../storage/records.js';
import { exportOf, unpack, type Section } from '../storage/section.js';
import { SETTINGS } from '../storage/settings.js';
import { Store, type KeyValueStore } from '../storage/store.js';
import { checked, readExport, writeExport } from '../storage/transfer.js';
import { INHERITED, isOldName, isShared, nameOldLevel, oldLevelOf, upgrade } from '../storage/upgrade.js';
import type { Entry, Reader, Upgrader } from '../storage/upgrade.js';
import { timeAfter } from './daily.js';
import type { Report } from './happenings.js';

export interface StorageAccess {
  storage(): KeyValueStore;
  /** The name under which a bare `persist` stores. */
  defaultName(): string;
  report: Report;
}

/** All that `persist` keeps under one name. It is the door: what comes in is checked and upgraded here. */
export class Saves {
  store!: Store;
  /** Those that are exported, besides the games. Features add theirs. */
  readonly sections: Section[] = [RESULTS, DAYS, PLACES, SETTINGS];
  readonly #upgrader: Upgrader;
  readonly #kind: GameKind<Game>;
  readonly #access: StorageAccess;
  readonly #onChange: () => void;
  #defaultName?: string;

  constructor(upgrader: Upgrader, access: StorageAccess, onChange: () => void) {
    this.#upgrader = upgrader;
    this.#kind = upgrader.kind;
    this.#access = access;
    this.#onChange = onChange;
  }

  /** By the names of their sections. */
  get games(): Map<string, SavedGame> {
    const names = this.store.sectionNames.filter(isGameName);
    const entries = names.map((name) => [name, this.store.read(gameSection(name, this.#kind))] as const);
    return new Map(entries.filter((entry): entry is [string, SavedGame] => entry[1] !== undefined));
  }

  /** The default is taken once, so that a game keeps its name as a single-page app moves on. */
  nameFor(persist: string | boolean | undefined): string {
    return persist === true ? (this.#defaultName ??= this.#access.defaultName()) : persist || '';
  }

  open(name: string): void {
    const onFailure = (message: string): void =>
      this.#access.report({ code: 'storage', message, notice: 'notSaved' });
    const store = (this.store = this.#storeNamed(name, onFailure));
    const shared = this.#sharedStore;
    if (shared) {
      // It is set aside before this page's games change it, since the other pages may be opened much later.
      const path = this.#storeNamed(shared.name.slice(0, -1));
      if (!shared.sectionNames.length && isShared(path)) shared.copyFrom(path);
    }
    const moved = this.#takeFrom(store, store.sectionNames.filter(isOldName));
    if (store.isWritten) for (const name of moved) store.remove(name);
    if (shared?.sectionNames.length && name.includes('?') && !store.read(INHERITED)) {
      this.#takeFrom(shared, shared.sectionNames);
      store.write(INHERITED, {});
    }
  }

  /** Tells it which gallery the page has. */
  openGallery(names: string[]): void {
    if (this.store.read(PLACES)) return;
    for (const entry of nameOldLevel([...this.games.values()], names, this.#kind)) this.store.merge(...entry);
  }

  /** What `use` makes of a game. If it throws, the game counts as damaged. */
  read<Result = SavedGame>(key: GameKey, use?: (saved: SavedGame) => Result): Result | undefined {
    return this.store.read(gameSection(nameOf(key), this.#kind), use);
  }

  /** It is merged with the copy that is there, as any other copy is. */
  write(game: Omit<SavedGame, 'savedAt'>): void {
    const { store, games } = this;
    const savedAt = timeAfter(Math.max(0, ...[...games.values()].map(({ savedAt }) => savedAt)));
    const name = nameOf(game);
    const oldLevel = oldLevelOf(games.get(name), game.playedAt);
    store.merge(gameSection(name, this.#kind), { ...game, savedAt, oldLevel });
    if (!games.has(name)) this.#dropOldGames();
    store.flush();
  }

  export(): string {
    const games = latestOf(this.games).map((name) => gameSection(name, this.#kind));
    return writeExport(this.store, this.#kind.tag, [...this.sections, ...games]);
  }

  /** Returns whether it brought news. Throws an error that says what is wrong with the text, and then changes nothing. */
  import(text: unknown): boolean {
    const news = this.#newsIn(readExport(text, this.#kind.tag));
    const newGames = [...news.values()].flatMap(([{ name }, data]) =>
      isGameName(name) ? [[name, data as SavedGame] as const] : [],
    );
    const kept = newGames.length ? latestOf(new Map([...this.games, ...newGames])) : [];
    for (const [name, saved] of newGames) {
      if (!kept.includes(name)) news.delete(name);
      else
        checked(name, () => [saved, saved.result].map((each) => each?.replay && replayed(each, this.#kind)));
    }
    for (const entry of news.values()) this.store.write(...entry);
    if (news.size) this.#dropOldGames();
    return news.size > 0;
  }

  clear(): void {
    const { store } = this;
    const names = store.sectionNames.filter((name) => name !== INHERITED.name);
    for (const name of names) store.remove(name);
    const shared = store.name.includes('?') ? undefined : this.#sharedStore;
    for (const name of shared?.sectionNames ?? []) shared!.remove(name);
    if (store.name && names.length) this.#onChange();
  }

  /** Holds what an older release kept for all pages with this path, under a bare `persist`. */
  get #sharedStore(): Store | undefined {
    const { name } = this.store;
    return name === this.#defaultName ? this.#storeNamed(`${name.split('?')[0]}?`) : undefined;
  }

  #sectionNamed(name: string): Section | undefined {
    return isGameName(name)
      ? gameSection(name, this.#kind)
      : this.sections.find((each) => each.name === name);
  }

  /** The sections of these names, checked and in today's format. */
  #gather(names: string[], read: Reader): Entry[] {
    const current = names.flatMap((name) => {
      const section = this.#sectionNamed(name);
      return (section && read(section, (data): Entry[] => [[section, data]])) ?? [];
    });
    return [...current, ...upgrade(names, read, this.#upgrader)];
  }

  /** The sections that an export would change, each as it would be then. Most are the same text, and need no check. */
  #newsIn(packed: Record<string, unknown>): Map<string, Entry> {
    const { store } = this;
    const names = Object.keys(packed).filter((name) => {
      if (isOldName(name)) return true;
      const section = this.#sectionNamed(name) ?? refuse('the text is damaged, or from a newer release');
      return JSON.stringify(packed[name]) !== exportOf(section, store.read(section));
    });
    const read: Reader = (section, use) =>
      checked(section.name, () => use(unpack(section, packed[section.name])));
    const news = new Map<string, Entry>();
    for (const [section, data] of this.#gather(names, read)) {
      const copy = isGameName(section.name) ? { ...data, runningAt: undefined, isImported: true } : data;
      const own = news.get(section.name)?.[1] ?? store.read(section);
      const both = own ? section.merge!(own, copy) : copy;
      if (exportOf(section, both) !== exportOf(section, own)) news.set(section.name, [section, both]);
    }
    return news;
  }

  /** Merges sections in, and returns the names of those that could be read. */
  #takeFrom(source: Store, names: string[]): string[] {
    for (const entry of this.#gather(names, (section, use) => source.read(section, use)))
      this.store.merge(...entry);
    return names.filter((name) => source.isReadable(name));
  }

  #dropOldGames(): void {
    const { games } = this;
    const kept = latestOf(games);
    for (const name of games.keys()) if (!kept.includes(name)) this.store.remove(name);
  }

  #storeNamed(name: string, onFailure: (message: string) => void = () => undefined): Store {
    return new Store(this.#kind.tag, name, {
      storage: this.#access.storage,
      onFailure,
      onChange: this.#onChange,
    });
  }
}
