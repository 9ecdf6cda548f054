import { plain } from '../core/plain.js';
import { range } from '../core/range.js';
import { exportOf, pack, unpack, type Ledger, type Section } from './section.js';

export type { Ledger } from './section.js';

/** What is used of `localStorage`. */
export type KeyValueStore = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

export interface StoreOwner {
  /** It may throw, as naming `localStorage` does in a sandbox. */
  storage(): KeyValueStore;
  /** Hears of the first failure. */
  onFailure(message: string): void;
  /** What would be exported has changed. */
  onChange(): void;
}

/** Data that is not in storage, because there is no name or the write failed. */
interface Held {
  section: Section;
  text: string;
  /** What storage had at that time. */
  stored: string | undefined;
}

/** What `persist` keeps under one name, as docs/maintainers/formats.md describes it. Without a name it stays in memory. */
export class Store {
  readonly name: string;
  readonly #tag: string;
  readonly #owner: StoreOwner;
  /** Sections that are damaged or from a newer release. They stay as they are until they are cleared. */
  readonly #unreadable = new Set<string>();
  /** It holds for this visit, and writing it is tried again. */
  readonly #held = new Map<string, Held>();
  /** Each section's last text with its data, so that a text is parsed and checked once. */
  readonly #parsed = new Map<string, { text: string; data: object }>();
  #hasFailed = false;

  constructor(tag: string, name: string, owner: StoreOwner) {
    this.name = name;
    this.#tag = tag;
    this.#owner = owner;
  }

  /** The names of the sections that have data, also those that this script does not know. */
  get sectionNames(): string[] {
    const stored = this.#attempt('data', (storage) =>
      range(storage.length).flatMap((index) => {
        const key = storage.key(index)!;
        const [, , section] = key.split(':');
        return key === this.#keyOf(section) ? [section] : [];
      }),
    );
    return [...new Set([...(stored ?? []), ...this.#held.keys()])];
  }

  /** Gives what `use` makes of a section's data, which nobody may change. If `use` throws, the data counts as damaged. */
  read<Data extends object, Result = Data>(
    section: Section<Data>,
    use: (data: Data) => Result = (data) => data as never,
  ): Result | undefined {
    const { name } = section;
    const parse = (text: string): Data => this.#parse(section, text);
    const stored = this.#storedText(name);
    const held = this.#held.get(name);
    const isStoredNewer = stored !== undefined && stored !== held?.stored;
    try {
      if (!isStoredNewer) return held && use(parse(held.text));
      return use(
        held ? (section.merge?.(parse(held.text), parse(stored)) ?? parse(held.text)) : parse(stored),
      );
    } catch (error) {
      this.#fail(name, error);
      this.#unreadable.add(name);
      return isStoredNewer ? this.read(section, use) : undefined;
    }
  }

  write<Data extends object>(section: Section<Data>, data: Data): void {
    // Reading also finds out whether another tab has run a newer release.
    const before = exportOf(section, this.read(section));
    this.#put(section, data);
    if (this.name && before !== exportOf(section, this.read(section))) this.#owner.onChange();
  }

  /** Joins data with what its section has. */
  merge<Data extends object>(section: Section<Data>, data: Data): void {
    const own = this.read(section);
    const both = own ? section.merge!(own, data) : data;
    if (both !== own) this.write(section, both);
  }

  view<Data extends object>(ledger: Ledger<Data>): Data {
    return this.read(ledger) ?? ledger.empty();
  }

  update<Data extends object>(ledger: Ledger<Data>, change: (data: Data) => void): void {
    const data = plain(this.view(ledger));
    change(data);
    this.write(ledger, data);
    this.flush();
  }

  /** Tries again to write what is only held. */
  flush(): void {
    if (!this.name) return;
    for (const { section } of [...this.#held.values()]) {
      const data = this.read(section);
      if (data) this.#put(section, data);
    }
  }

  /** Whether all that it was given has reached storage. */
  get isWritten(): boolean {
    return this.#held.size === 0;
  }

  isReadable(section: string): boolean {
    return !this.#unreadable.has(section);
  }

  remove(section: string): void {
    this.#unreadable.delete(section);
    this.#held.delete(section);
    this.#parsed.delete(section);
    this.#attempt(section, (storage) => storage.removeItem(this.#keyOf(section)));
  }

  /** Copies every section of another store, as it is. */
  copyFrom(other: Store): void {
    for (const section of other.sectionNames) {
      this.#attempt(section, (storage) => storage.setItem(this.#keyOf(section), other.#storedText(section)!));
    }
  }

  #parse<Data extends object>(section: Section<Data>, text: string): Data {
    const { name } = section;
    if (this.#parsed.get(name)?.text !== text)
      this.#parsed.set(name, { text, data: unpack(section, JSON.parse(text)) });
    return this.#parsed.get(name)!.data as Data;
  }

  #put(section: Section, data: object): void {
    const { name } = section;
    const text = JSON.stringify(pack(data));
    const isWritten = this.#attempt(name, (storage) => (storage.setItem(this.#keyOf(name), text), true));
    if (isWritten) this.#held.delete(name);
    else this.#held.set(name, { section, text, stored: this.#storedText(name) });
  }

  #storedText(section: string): string | undefined {
    return this.#attempt(section, (storage) => storage.getItem(this.#keyOf(section))) ?? undefined;
  }

  #keyOf(section: string): string {
    return `tileplay:${this.#tag}:${section}:${this.name}`;
  }

  #attempt<Result>(section: string, use: (storage: KeyValueStore) => Result): Result | undefined {
    if (!this.name || this.#unreadable.has(section)) return undefined;
    try {
      return use(this.#owner.storage());
    } catch (error) {
      return void this.#fail(section, error);
    }
  }

  #fail(section: string, error: unknown): void {
    if (!this.#hasFailed)
      this.#owner.onFailure(`can't use the saved ${section}: ${(error as Error).message}`);
    this.#hasFailed = true;
  }
}
