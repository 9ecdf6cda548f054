// All that is known of older releases' data. Their sections have names that are no longer used.

import type { Game, GameKind } from '../core/game.js';
import { refuse } from '../core/refuse.js';
import { ReplayReader } from '../core/replay/reader.js';
import { gameSection, isFinished, isSound, nameOf, resultOf, type SavedGame } from './games.js';
import { addDays, DAYS, isCount, isDate, isRecordOf, PLACES, placesWith, RESULTS } from './records.js';
import type { Outcomes, Reached, Results } from './records.js';
import type { Section } from './section.js';
import { SETTINGS } from './settings.js';
import type { Store } from './store.js';

interface OldGame extends Omit<SavedGame, 'playedAt' | 'result'> {
  /** Empty for a game that nobody had touched. */
  stamp?: string;
  playedAt?: number;
  level?: number;
  levelNames?: [first: string, name: string];
  result?: OldGame;
}

interface OldRecords extends Partial<Results> {
  /** The last streak, and its last day. */
  streak: number;
  date: string;
  /** The days that were played to their end, each with the streak that it made. */
  days?: Record<string, number>;
  outcomes?: Outcomes;
}

export type Entry = [section: Section, data: object];

/** Gives what `use` makes of a section, if that is there and sound. */
export type Reader = <Data extends object, Result>(
  section: Section<Data>,
  use: (data: Data) => Result,
) => Result | undefined;

/** What an upgrade needs to know of the game. */
export interface Upgrader {
  kind: GameKind<Game>;
  /** Today's spelling of a stored setup. */
  respell(setup: string): string;
}

/** Older releases kept one series of days, whatever the setup. */
export const OLD_SERIES = 'all';

/** The time of a game that has none. It is before all real times, and after that of a game that was only turned to. */
const LONG_AGO = 2;

export const isOldName = (name: string): boolean => /^(records|game|archive|day-.*)$/.test(name);

const oldSection = <Data extends object>(name: string): Section<Data> => ({ name, isSound: () => true });

function upgradeGame(old: OldGame, name: string, upgrader: Upgrader): SavedGame {
  const { status, replay, variant, isPractice, notes, runningAt, level = 0, levelNames } = old;
  const { daily } = JSON.parse(old.setup) as { daily?: boolean };
  const seedOf = (): string => new ReplayReader(replay).header(upgrader.kind).options.seed;
  const date = old.date ?? (daily && replay ? seedOf().slice(-10) : undefined);
  const playedAt = old.stamp === '' ? 0 : (old.playedAt ?? LONG_AGO);
  const saved: SavedGame = {
    ...{ status, replay, variant, isPractice, notes, runningAt, date, playedAt, savedAt: playedAt },
    setup: upgrader.respell(old.setup),
    levelName: levelNames?.[1],
    oldLevel: playedAt === LONG_AGO && !daily ? level : undefined,
    attempt: Number(Boolean(isPractice || (status === 'ready' && playedAt))),
    isArchive: old.isArchive ?? (name === 'archive' || undefined),
    result: old.result && upgradeGame(old.result, name, upgrader),
  };
  if (date && isFinished(saved) && !isPractice)
    saved.outcome = status !== 'won' ? 'lost' : saved.isArchive ? 'late' : 'won';
  const isInPlace = !name.startsWith('day-') || name === `day-${date}`;
  return isSound(saved) && isCount(level) && isInPlace ? saved : refuse('damaged');
}

/** Without `outcomes`, a lost day and one that was won late look the same. Its game or the counts may tell which. */
function upgradeRecords(old: OldRecords, games: SavedGame[]): Entry[] {
  const { best, played = 0, won = 0, streak, date, days = {}, outcomes = {} } = old;
  const results = { best: best!, played, won };
  const isDated = [date, ...Object.keys(days)].every(isDate) && DAYS.isSound({ outcomes });
  if (!isDated || !RESULTS.isSound(results) || !isRecordOf(days, isCount) || !isCount(streak))
    refuse('damaged');
  const all: Outcomes = {};
  for (const day in { ...days, ...outcomes }) {
    const known = outcomes[day] ?? 'begun';
    const isWon =
      won === played || games.some((game) => game.date === day && resultOf(game)?.status === 'won');
    all[day] =
      known === 'won' ? 'late' : known === 'begun' && day in days ? (isWon ? 'late' : 'lost') : known;
  }
  for (const [last, length] of [...Object.entries(days).sort(), [date, streak] as const]) {
    let day = last;
    for (let left = length; left > 0 && all[day] !== 'won' && day > '1970'; left--, day = addDays(day, -1))
      all[day] = 'won';
  }
  return [
    [RESULTS, results],
    [DAYS, { [OLD_SERIES]: all }],
  ];
}

const placeEntry = (place: Reached): Entry => [PLACES, placesWith(place)];

/** Today's sections for the old ones among `names`. */
export function upgrade(names: string[], read: Reader, upgrader: Upgrader): Entry[] {
  const games: SavedGame[] = [];
  const entries = names
    .filter((name) => isOldName(name) && name !== 'records')
    .flatMap((name) => {
      const convert = (old: OldGame): Entry[] => {
        const saved = upgradeGame(old, name, upgrader);
        const { level = 0, levelNames: [first, own] = [] } = old;
        games.push(saved);
        const entry: Entry = [gameSection(nameOf(saved), upgrader.kind), saved];
        return own && saved.playedAt
          ? [entry, placeEntry({ steps: level, level, first: first!, name: own })]
          : [entry];
      };
      return read(oldSection<OldGame>(name), convert) ?? [];
    });
  if (names.includes('records'))
    entries.push(...(read(oldSection<OldRecords>('records'), (old) => upgradeRecords(old, games)) ?? []));
  const begun = games.filter((game) => game.date && game.status !== 'ready' && !isFinished(game));
  const days = Object.fromEntries(begun.map(({ date }) => [date!, 'begun']));
  return begun.length ? [...entries, [DAYS, { [OLD_SERIES]: days }]] : entries;
}

/** A game from before levels had names belongs to the first gallery that opens its store. */
export function nameOldLevel(games: SavedGame[], names: string[], kind: GameKind<Game>): Entry[] {
  const old = games.find(({ oldLevel }) => oldLevel !== undefined);
  if (!old) return [];
  const level = Math.min(old.oldLevel!, names.length - 1);
  const saved = { ...old, oldLevel: undefined, levelName: names[level] };
  return [
    [gameSection(nameOf(saved), kind), saved],
    placeEntry({ steps: level, level, first: names[0], name: names[level] }),
  ];
}

/** Such a game may be written again before a script gives its gallery. Only a later level outlasts a move. */
export const oldLevelOf = (stored: SavedGame | undefined, playedAt: number): number | undefined =>
  stored?.oldLevel || stored?.playedAt === playedAt ? stored.oldLevel : undefined;

/** Marks a store that has taken over what its page shared with others, so that it does so only once. */
export const INHERITED = { ...oldSection('inherited'), toExport: () => undefined };

/** Whether a store was last written by a release that kept `/?p=1` and `/?p=2` together under `/`. Those noted no times. */
export const isShared = (store: Store): boolean =>
  !store.sectionNames.some((name) => /^(game-|day|results)/.test(name)) &&
  !store.read(oldSection<OldGame>('game'))?.playedAt &&
  !store.read(SETTINGS)?.chosenAt;
