import { plain } from '../core/plain.js';
import { idOf } from '../storage/games.js';
import { mergeFields } from '../storage/merge.js';
import { addDays, betterOf, betterOutcome, DAYS, PLACES, placesWith, RESULTS } from '../storage/records.js';
import type { Figures, Outcome, Outcomes } from '../storage/records.js';
import type { Store } from '../storage/store.js';
import { OLD_SERIES } from '../storage/upgrade.js';

export type DayOutcome = 'begun' | 'lost' | 'won';

export interface Records {
  /** By kind of game, such as `4x4` or `modern 10x20 level 1 40 lines`. */
  best: Record<string, Figures>;
  /** The days in a row, up to today or yesterday, on which the daily game was won. */
  streak: number;
  longestStreak: number;
  /** The games that counted, and the wins among them. */
  played: number;
  won: number;
  /** Each daily game that was touched, by its date. */
  days: Record<string, DayOutcome>;
}

/** A level of a gallery. */
export interface Stage {
  level: number;
  /** The levels that lie behind, also those of earlier rounds. */
  steps: number;
}

/** All days, and the streak that each finished one made. */
interface Calendar {
  days: Record<string, DayOutcome>;
  streaks: Record<string, number>;
  longestStreak: number;
}

/** Starts the name of a series that other setups do not see. */
const APART = 'apart-';

function calendarOf(entries: [string, Outcome][]): Calendar {
  const outcomes: Outcomes = {};
  for (const [date, outcome] of entries) outcomes[date] = betterOutcome(outcome, outcomes[date]);
  const calendar: Calendar = { days: {}, streaks: {}, longestStreak: 0 };
  for (const date of Object.keys(outcomes).sort()) {
    const outcome = outcomes[date];
    calendar.days[date] = outcome === 'late' ? 'won' : outcome;
    if (outcome === 'begun') continue;
    calendar.streaks[date] = outcome === 'won' ? (calendar.streaks[addDays(date, -1)] ?? 0) + 1 : 0;
    calendar.longestStreak = Math.max(calendar.longestStreak, calendar.streaks[date]);
  }
  return calendar;
}

/**
 * The records as one setup sees them. It has its own try at each day. The streak and a gallery's place are shared with
 * the store's other setups, so that they outlast a change of options, unless those stand on the same page.
 */
export class RecordBook {
  readonly #store: Store;
  readonly #series: string;
  readonly #hasNeighbour: () => boolean;
  readonly #calendars = new WeakMap<object, Calendar>();

  constructor(store: Store, setup: string, hasNeighbour: () => boolean) {
    this.#store = store;
    this.#series = idOf(setup);
    this.#hasNeighbour = hasNeighbour;
  }

  recordsOn(today: string): Records {
    const { best, played, won } = plain(this.#store.view(RESULTS));
    const { days, streaks, longestStreak } = this.#calendar;
    const streak = streaks[today] ?? streaks[addDays(today, -1)] ?? 0;
    return { best, streak, longestStreak, played, won, days: { ...days } };
  }

  /** The outcome of a day whose try is used up. */
  outcomeOf(date: string): Outcome | undefined {
    const all = this.#store.view(DAYS);
    const own = [this.#series, APART + this.#series, OLD_SERIES].map((name) => all[name]?.[date]);
    const outcome = own.reduce(betterOutcome, 'begun');
    return outcome === 'begun' ? undefined : outcome;
  }

  noteDay(date: string, outcome: Outcome): void {
    const series = (this.#hasNeighbour() ? APART : '') + this.#series;
    this.#store.merge(DAYS, { [series]: { [date]: outcome } });
  }

  /** Enters a result that counts, and returns the figures that beat their best. */
  add(kind: string, figures: Figures, isWon: boolean): string[] {
    const before: Record<string, number | undefined> = this.#store.view(RESULTS).best[kind] ?? {};
    this.#store.update(RESULTS, (results) => {
      if (Object.keys(figures).length)
        results.best[kind] = mergeFields(results.best[kind], figures, betterOf);
      results.played++;
      results.won += Number(isWon);
    });
    return Object.entries(figures)
      .filter(([name, value]) => betterOf(value, before[name] ?? value, name) !== (before[name] ?? value))
      .map(([name]) => name);
  }

  /** How far the player has got. A host may add, move or replace levels, or give other ones altogether. */
  stageIn(names: string[]): Stage | undefined {
    const [place] = Object.values(this.#store.view(PLACES))
      .filter(({ owner = this.#series }) => owner === this.#series)
      .filter(({ first, name }) => names.includes(name) || names.includes(first))
      .sort((one, other) => other.steps - one.steps);
    if (!place) return undefined;
    const { steps, level, name } = place;
    const hasMoved = names[level] !== name && names.includes(name);
    return { steps, level: hasMoved ? names.indexOf(name) : Math.min(level, names.length - 1) };
  }

  noteStage({ level, steps }: Stage, names: string[]): void {
    const owner = this.#hasNeighbour() ? this.#series : undefined;
    this.#store.merge(PLACES, placesWith({ steps, level, first: names[0], name: names[level], owner }));
  }

  get #calendar(): Calendar {
    const all = this.#store.view(DAYS);
    if (!this.#calendars.has(all)) {
      const seen = Object.keys(all).filter(
        (name) => !name.startsWith(APART) || name === APART + this.#series,
      );
      this.#calendars.set(all, calendarOf(seen.flatMap((name) => Object.entries(all[name]))));
    }
    return this.#calendars.get(all)!;
  }
}
