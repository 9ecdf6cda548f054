import { plain } from '../core/readers.js';
import { refuse } from '../core/refuse.js';
import type { Store } from './store.js';

/** The best of each figure on its own: the most `score` and `lines`, the least `moves` and `elapsed`. */
export type Figures = Partial<Record<'score' | 'lines' | 'moves' | 'elapsed', number>>;

export interface Records {
  /** By kind of game, such as `4x4` or `modern 10x20 level 1 40 lines`. */
  best: Record<string, Figures>;
  /** The days in a row, up to today or yesterday, on which the daily game was won. */
  streak: number;
}

interface Book extends Records {
  /** The date of the streak's last game. */
  date: string;
}

const DAY = 86_400_000;

/** The visitor's date, as `2031-04-09`. */
export const today = (): string =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY;

const emptyBook = (): Book => ({ best: {}, streak: 0, date: '1970-01-01' });

function parseBook(book: Book): Book {
  const numbers = Object.values(book.best).flatMap((figures) => Object.values(figures));
  return [...numbers, book.streak, Date.parse(book.date)].every(Number.isFinite) ? book : refuse('damaged');
}

/** Best results and the daily streak. They last as long as the element unless the store keeps them. */
export class RecordBook {
  readonly #store: Store;
  #book = emptyBook();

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
    this.#store.write('records', book);
    return beaten;
  }

  /** Read afresh every time, because another tab may have added to it. */
  #read(): Book {
    return (this.#book = this.#store.read('records', parseBook) ?? this.#book);
  }
}
