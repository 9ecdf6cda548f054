import { RECORDS, type Figures, type SavedRecords } from '../storage/sections.js';
import type { Store } from '../storage/store.js';
import { addDays } from './daily.js';

export interface Records {
  /** By kind of game, such as `4x4` or `modern 10x20 level 1 40 lines`. */
  best: Record<string, Figures>;
  /** The days in a row, up to today or yesterday, on which the daily game was won. */
  streak: number;
  longestStreak: number;
  /** The games that counted, and the wins among them. */
  played: number;
  won: number;
}

/** A result that counts. */
export interface Entry {
  kind: string;
  figures: Figures;
  isWon: boolean;
  /** The day of a daily game. */
  date?: string;
  extendsStreak: boolean;
}

type FigureName = keyof Figures;

const betterOf = (name: FigureName, one: number, other: number): number =>
  name === 'score' || name === 'lines' ? Math.max(one, other) : Math.min(one, other);

/** The days that were played, each with the streak that it made. A release before `days` knew only the last. */
const daysOf = ({ days, streak, date }: SavedRecords): Record<string, number> => ({
  ...days,
  ...(streak > (days?.[date] ?? 0) && { [date]: streak }),
});

/** Best results and the daily streak. They last as long as the element unless the store keeps them. */
export class RecordBook {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  recordsOn(today: string): Records {
    const book = this.#store.view(RECORDS);
    const { best, played = 0, won = 0 } = book;
    const days = daysOf(book);
    const streak = days[today] ?? days[addDays(today, -1)] ?? 0;
    return { best, streak, longestStreak: Math.max(0, ...Object.values(days)), played, won };
  }

  hasPlayed(date: string): boolean {
    return date in daysOf(this.#store.view(RECORDS));
  }

  /** Returns the figures that beat their best. */
  add(entry: Entry): string[] {
    const before = this.#store.view(RECORDS).best[entry.kind] ?? {};
    this.#store.update(RECORDS, (book) => enter(book, entry));
    return figuresOf(entry)
      .filter(([name, value]) => betterOf(name, value, before[name] ?? value) !== (before[name] ?? value))
      .map(([name]) => name);
  }
}

const figuresOf = ({ figures }: Entry): [FigureName, number][] =>
  Object.entries(figures) as [FigureName, number][];

function enter(book: SavedRecords, entry: Entry): void {
  for (const [name, value] of figuresOf(entry)) {
    const best = (book.best[entry.kind] ??= {});
    best[name] = betterOf(name, value, best[name] ?? value);
  }
  book.played = (book.played ?? 0) + 1;
  book.won = (book.won ?? 0) + Number(entry.isWon);
  if (!entry.date) return;
  const days = (book.days = daysOf(book));
  days[entry.date] ??= 0;
  if (!entry.extendsStreak) return;
  // A day that is won late joins the days before it to those after it.
  for (let date = entry.date; date === entry.date || days[date]; date = addDays(date, 1)) {
    days[date] = Math.max(days[date], (days[addDays(date, -1)] ?? 0) + 1);
    Object.assign(book, { date, streak: days[date] });
  }
}
