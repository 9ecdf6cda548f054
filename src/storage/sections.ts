// What is stored. Visitors' browsers hold data of every released version, so a change of shape needs a migration.

import { isRecord, type Section } from './store.js';

export interface SavedGame {
  /** The host's options when the game was dealt, as JSON. */
  setup: string;
  status: string;
  /** Empty if it grew too long. */
  replay: string;
}

export const GAME: Section<SavedGame> = {
  name: 'game',
  migrations: [],
  isSound: ({ setup, replay }) => isRecord(JSON.parse(setup)) && typeof replay === 'string',
};

/** The best of each figure on its own: the most `score` and `lines`, the least `moves` and `elapsed`. */
export type Figures = Partial<Record<'score' | 'lines' | 'moves' | 'elapsed', number>>;

export interface SavedRecords {
  best: Record<string, Figures>;
  streak: number;
  /** The date of the streak's last game. */
  date: string;
}

const areFigures = (figures: unknown): boolean =>
  isRecord(figures) && Object.values(figures).every(Number.isFinite);

export const RECORDS: Section<SavedRecords> = {
  name: 'records',
  migrations: [],
  isSound: ({ best, streak, date }) =>
    isRecord(best) &&
    Object.values(best).every(areFigures) &&
    [streak, Date.parse(date)].every(Number.isFinite),
};

/** The player's choices by name. The options' own readers judge them. */
export const SETTINGS: Section<object> = { name: 'settings', migrations: [], isSound: () => true };

export const SECTIONS = [GAME, RECORDS, SETTINGS];
