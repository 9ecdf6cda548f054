// The sections that hold games.

import { isRecord, sortedJson } from '../core/plain.js';
import { higherBy } from './merge.js';
import type { Section } from './section.js';

export interface SavedGame {
  /** The host's options when the game was dealt, as JSON. */
  setup: string;
  status: string;
  /** Empty if it grew too long. */
  replay: string;
  /** Changes with the player's actions, and not with the clock. It is empty for a game that nobody has touched. */
  stamp?: string;
  /** When it was last played, by the device's clock. */
  playedAt?: number;
  /** The same, but only there while a window runs the clock of a game with a time limit. */
  runningAt?: number;
  level?: number;
  /** The level at which the host had the player start. A game before that one comes from going round again. */
  startLevel?: number;
  /** Short names of the first level and of this one. They tell one gallery from another. */
  levelNames?: string[];
  /** The options that differ for its level or day, as JSON. */
  variant?: string;
  /** The day of a daily game. */
  date?: string;
  /** Whether that day was past when the game was dealt. */
  isArchive?: boolean;
  /** Whether it does not count. */
  isPractice?: boolean;
  /** An earlier game that was the result of the same day. */
  result?: SavedGame;
  /** What features keep about this game. */
  notes?: Record<string, unknown>;
}

export const isFinished = ({ status }: SavedGame): boolean => status === 'won' || status === 'over';

/** The game that counted for this one's day, if it has ended. */
export const resultOf = (saved: SavedGame | undefined): SavedGame | undefined =>
  saved?.result ?? (saved?.date && isFinished(saved) && !saved.isPractice ? saved : undefined);

const isSound = ({
  setup,
  replay,
  level = 0,
  playedAt = 0,
  levelNames = [],
  notes = {},
  result,
}: SavedGame): boolean =>
  isRecord(JSON.parse(setup)) &&
  typeof replay === 'string' &&
  Number.isInteger(level) &&
  level >= 0 &&
  Number.isFinite(playedAt) &&
  Array.isArray(levelNames) &&
  isRecord(notes) &&
  (!result || isSound(result));

/** A game that nobody has touched is older than any other. */
const timeOf = ({ playedAt = 0, stamp }: SavedGame): number => (stamp === '' ? -1 : playedAt);
const later = higherBy(timeOf);
const earlier = higherBy((saved: SavedGame) => -timeOf(saved));

/** The game that was played last, unless it is a past day's. */
export const GAME: Section<SavedGame> = {
  name: 'game',
  migrations: [],
  isSound,
  merge: later,
  toExport: (saved) => (saved.stamp === '' ? undefined : { ...saved, runningAt: undefined }),
};

/** An older release kept the last game of a past day here. It is moved to its day. */
export const ARCHIVE: Section<SavedGame> = { ...GAME, name: 'archive' };

export const DAY_NAME = /^day-(\d{4}-\d\d-\d\d)$/;

/** Each day keeps its latest game and its first result. */
export const daySection = (date: string): Section<SavedGame> => ({
  ...GAME,
  name: `day-${date}`,
  merge(one, other) {
    const game = later({ ...one, result: undefined }, { ...other, result: undefined });
    const results = [one, other].flatMap((saved) => resultOf(saved) ?? []);
    const result = results.length ? results.reduce(earlier) : undefined;
    return result && sortedJson(result) !== sortedJson(game) ? { ...game, result } : game;
  },
});
