import { plain } from '../core/plain.js';
import { RECORDS, type Figures, type SavedRecords } from '../storage/sections.js';
import type { Store } from '../storage/store.js';
import { daysBetween, today } from './daily.js';

export interface Records {
  /** By kind of game, such as `4x4` or `modern 10x20 level 1 40 lines`. */
  best: Record<string, Figures>;
  /** The days in a row, up to today or yesterday, on which the daily game was won. */
  streak: number;
}

/** Best results and the daily streak. They last as long as the element unless the store keeps them. */
export class RecordBook {
  readonly #store: Store;
  #book: SavedRecords = { best: {}, streak: 0, date: '1970-01-01' };

  constructor(store: Store) {
    this.#store = store;
  }

  get records(): Records {
    const { best, streak, date } = this.#read();
    return plain({ best, streak: daysBetween(date, today()) > 1 ? 0 : streak });
  }

  /** `date` is that of a daily game that counts. Returns the figures that beat their best. */
  add(kind: string, figures: Figures, date?: string): string[] {
    const book = this.#read();
    const best = (book.best[kind] ??= {});
    const beaten: string[] = [];
    for (const [name, value] of Object.entries(figures) as [keyof Figures, number][]) {
      const old = best[name] ?? value;
      best[name] = name === 'score' || name === 'lines' ? Math.max(old, value) : Math.min(old, value);
      if (best[name] !== old) beaten.push(name);
    }
    if (date && date > book.date) {
      book.streak = daysBetween(book.date, date) > 1 ? 1 : book.streak + 1;
      book.date = date;
    }
    this.#store.write(RECORDS, book);
    return beaten;
  }

  /** Read afresh every time, because another tab may have added to it. */
  #read(): SavedRecords {
    return (this.#book = this.#store.read(RECORDS) ?? this.#book);
  }
}
