import { refuse } from '../core/refuse.js';

const VERSION = 1;
const SECTIONS = ['game', 'records', 'settings'] as const;
type Section = (typeof SECTIONS)[number];

/** What `persist` keeps in `localStorage`, as docs/saving.md describes it. Without a name it does nothing. */
export class Store {
  readonly name: string;
  readonly #tag: string;
  readonly #onFailure: (message: string) => void;
  /** Sections that are damaged or from a newer release. They stay as they are until they are cleared. */
  readonly #unreadable = new Set<Section>();
  #hasFailed = false;

  constructor(tag: string, name: string, onFailure: (message: string) => void) {
    this.name = name;
    this.#tag = tag;
    this.#onFailure = onFailure;
  }

  /** `parse` throws if the data is damaged. */
  read<T>(section: Section, parse: (data: never) => T): T | undefined {
    return this.#attempt(section, (key) => {
      const text = localStorage.getItem(key);
      if (text === null) return undefined;
      this.#unreadable.add(section);
      const { version, data } = JSON.parse(text) as { version: unknown; data: never };
      if (version !== VERSION || typeof data !== 'object') refuse('damaged, or from a newer release');
      const value = parse(data);
      this.#unreadable.delete(section);
      return value;
    });
  }

  write(section: Section, data: object): void {
    // Another tab may have run a newer release since the last reading.
    this.read(section, Object);
    this.#attempt(section, (key) => localStorage.setItem(key, JSON.stringify({ version: VERSION, data })));
  }

  clear(): void {
    this.#unreadable.clear();
    for (const section of SECTIONS) this.#attempt(section, (key) => localStorage.removeItem(key));
  }

  #attempt<T>(section: Section, use: (key: string) => T): T | undefined {
    if (!this.name || this.#unreadable.has(section)) return undefined;
    try {
      return use(`tileplay:${this.#tag}:${section}:${this.name}`);
    } catch (error) {
      if (!this.#hasFailed) this.#onFailure(`can't use the saved ${section}: ${(error as Error).message}`);
      this.#hasFailed = true;
      return undefined;
    }
  }
}
