// The sections that only ever grow: best results, the outcome of each day, and the place in each gallery.

import { isRecord } from '../core/plain.js';
import { higherBy, mergeFields } from './merge.js';
import type { Ledger } from './section.js';

/** The best of each figure on its own: the most `score` and `lines`, the least `moves` and `elapsed`. */
export type Figures = Partial<Record<'score' | 'lines' | 'moves' | 'elapsed', number>>;

export interface Results {
  best: Record<string, Figures>;
  played: number;
  won: number;
}

export const betterOf = (one: number, other: number, name: string): number =>
  name === 'score' || name === 'lines' ? Math.max(one, other) : Math.min(one, other);

export const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;

export const isRecordOf = <Value>(all: Record<string, Value>, test: (value: Value) => boolean): boolean =>
  isRecord(all) && Object.values(all).every(test);

export const RESULTS: Ledger<Results> = {
  name: 'results',
  empty: () => ({ best: {}, played: 0, won: 0 }),
  isSound: ({ best, played, won }) =>
    isRecordOf(best, (figures) => isRecordOf(figures, Number.isFinite)) && [played, won].every(isCount),
  merge: (one, other) => ({
    best: mergeFields(one.best, other.best, (a, b) => mergeFields(a, b, betterOf)),
    played: Math.max(one.played, other.played),
    won: Math.max(one.won, other.won),
  }),
};

/** From the least to the most. A day that is won `late`, from an archive, makes no streak. */
export const OUTCOMES = ['begun', 'lost', 'late', 'won'] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Outcomes = Record<string, Outcome>;

const DAY_MS = 86_400_000;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** Every month has 28 days, so only a later one needs the calendar. */
export const isDate = (date: unknown): boolean =>
  typeof date === 'string' &&
  /^[12]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(date) &&
  (date.slice(8) <= '28' || addDays(date, 0) === date);

export const betterOutcome = (one: Outcome, other: Outcome = 'begun'): Outcome =>
  OUTCOMES.indexOf(one) > OUTCOMES.indexOf(other) ? one : other;

/** The outcomes by date, for each series of daily games. */
export const DAYS: Ledger<Record<string, Outcomes>> = {
  name: 'days',
  empty: () => ({}),
  isSound: (series) =>
    isRecordOf(
      series,
      (days) =>
        isRecord(days) && Object.keys(days).every((day) => isDate(day) && OUTCOMES.includes(days[day])),
    ),
  merge: (one, other) => mergeFields(one, other, (a, b) => mergeFields(a, b, betterOutcome)),
};

/** How far the player has got in a gallery. */
export interface Reached {
  /** The levels that lie behind, also those of earlier rounds. */
  steps: number;
  level: number;
  /** The names of the first level and of this one. They tell one gallery from another. */
  first: string;
  name: string;
  /** The series that it belongs to, if not to all. */
  owner?: string;
}

export const placesWith = (place: Reached): Record<string, Reached> => ({
  [`${place.owner ?? ''} ${place.first}`]: place,
});

export const PLACES: Ledger<Record<string, Reached>> = {
  name: 'places',
  empty: () => ({}),
  isSound: (places) => isRecordOf(places, ({ steps, level }) => isCount(steps) && isCount(level)),
  merge: (one, other) =>
    mergeFields(
      one,
      other,
      higherBy(({ steps }) => steps),
    ),
};
