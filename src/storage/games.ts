// Each game has a section of its own, which is named after what the game is.

import type { Game, GameKind } from '../core/game.js';
import { isRecord, sortedJson } from '../core/plain.js';
import { seededRandom } from '../core/random.js';
import { range } from '../core/range.js';
import { refuse } from '../core/refuse.js';
import { continues } from '../core/replay/continues.js';
import { ReplayReader } from '../core/replay/reader.js';
import { restore } from '../core/restore.js';
import { isCount, isDate, OUTCOMES, type Outcome } from './records.js';
import type { Section } from './section.js';

/** What a game is. Two games with the same key are copies of one. */
export interface GameKey {
  /** The host's options that decide the deal, as JSON. */
  setup: string;
  /** The name of its level in a gallery. */
  levelName?: string;
  /** The day of a daily game. */
  date?: string;
  /** The options that differ for its level or day, as JSON. */
  variant?: string;
}

export interface SavedGame extends GameKey {
  status: string;
  /** Empty if it grew too long. */
  replay: string;
  /** Counts the restarts and new games, so that an old attempt is not taken to continue a new one. */
  attempt: number;
  /** When the player last acted in it, and later than every earlier copy that the device had. 0 if they never did. */
  playedAt: number;
  /** When it was written, and later than all other games that the device had. */
  savedAt: number;
  /** When it was written, while a window runs the clock of its time limit. */
  runningAt?: number;
  /** It was last played on another device. */
  isImported?: boolean;
  /** Whether its day was past when it was dealt. */
  isArchive?: boolean;
  /** Whether it does not count. */
  isPractice?: boolean;
  /** What it made of its day, if it has ended and counted. */
  outcome?: Outcome;
  /** Another attempt that is the result of the same day. */
  result?: SavedGame;
  /** What features keep about this game. */
  notes?: Record<string, unknown>;
  /** Only for upgrade.ts: the level of a game from before levels had names. */
  oldLevel?: number;
}

const GAMES_KEPT = 100;

export const isFinished = ({ status }: SavedGame): boolean => status === 'won' || status === 'over';

/** Twelve characters that stand for a value, the same in every release. */
export function idOf(value: unknown): string {
  const random = seededRandom(JSON.stringify(value));
  return range(12)
    .map(() => random(36).toString(36))
    .join('');
}

export const nameOf = ({ setup, levelName, date, variant }: GameKey): string =>
  `game-${idOf([setup, levelName, date, variant])}`;

export const isGameName = (name: string): boolean => name.startsWith('game-');

/** The attempt that counted for the game's day, if it has ended. */
export const resultOf = (saved: SavedGame | undefined): SavedGame | undefined =>
  saved?.result ?? (saved?.outcome && saved);

/** Where two devices each finished the day, both show the one attempt that counts. */
export const shownOf = (saved: SavedGame): SavedGame => (saved.outcome && saved.result) ?? saved;

/** Throws if the replay does not play, or ends otherwise than the status says. */
export function replayed<G extends Game>(saved: SavedGame, kind: GameKind<G>): G {
  const game = restore(new ReplayReader(saved.replay), kind);
  return game.isFinished === isFinished(saved) ? game : refuse('damaged');
}

export function isSound(saved: SavedGame): boolean {
  const { setup, replay, levelName = '', variant = '', date, outcome, notes = {}, result } = saved;
  return (
    [setup, replay, levelName, variant].every((text) => typeof text === 'string') &&
    ['ready', 'playing', 'paused', 'won', 'over'].includes(saved.status) &&
    [saved.attempt, saved.playedAt, saved.savedAt, saved.runningAt ?? 0, saved.oldLevel ?? 0].every(
      isCount,
    ) &&
    (date === undefined || isDate(date)) &&
    (outcome === undefined || OUTCOMES.includes(outcome)) &&
    isRecord(notes) &&
    (result === undefined || (isSound(result) && nameOf(result) === nameOf(saved)))
  );
}

/** Without what holds only on this device. */
const portable = (saved: SavedGame): SavedGame => ({ ...saved, runningAt: undefined, isImported: undefined });

/** Their text decides a tie, so that the order does not. */
const isLater = (one: SavedGame, other: SavedGame): boolean =>
  (one.playedAt - other.playedAt ||
    one.savedAt - other.savedAt ||
    Number(sortedJson(portable(one)) > sortedJson(portable(other)))) > 0;

/** Whether a copy is the same attempt as an earlier one, and has all of its steps. */
export function goesOnFrom(copy: SavedGame, earlier: SavedGame, kind: GameKind<Game>): boolean {
  try {
    return (
      copy.attempt === earlier.attempt && !isFinished(earlier) && continues(copy.replay, earlier.replay, kind)
    );
  } catch {
    // A replay that is damaged, or grew too long, has no steps to compare.
    return false;
  }
}

/** The one that continues the other, or else the one that was played later. */
function winnerOf(one: SavedGame, other: SavedGame, kind: GameKind<Game>): SavedGame {
  const [earlier, later] = isLater(other, one) ? [one, other] : [other, one];
  const isAhead = goesOnFrom(earlier, later, kind) && !goesOnFrom(later, earlier, kind);
  // It becomes the later one too, so that three copies can't beat each other in a circle.
  return isAhead ? { ...earlier, playedAt: later.playedAt + 1 } : later;
}

/** The one with the better outcome, or else the first. */
function betterResult(one: SavedGame, other: SavedGame): SavedGame {
  const lead = OUTCOMES.indexOf(one.outcome!) - OUTCOMES.indexOf(other.outcome!);
  return lead > 0 || (lead === 0 && isLater(other, one)) ? one : other;
}

export const gameSection = (name: string, kind: GameKind<Game>): Section<SavedGame> => ({
  name,
  isSound: (saved) => isSound(saved) && nameOf(saved) === name,
  toExport: (saved) => (saved.playedAt ? portable(saved) : undefined),
  merge(one, other) {
    if (one === other) return one;
    const game = winnerOf({ ...one, result: undefined }, { ...other, result: undefined }, kind);
    const results = [one, other].flatMap((saved) => resultOf(saved) ?? []).map(portable);
    const result = results.length ? results.reduce(betterResult) : undefined;
    return result && sortedJson(result) !== sortedJson(portable(game)) ? { ...game, result } : game;
  },
});

/** The names of the games that are kept, the latest first. Games that nobody has touched push no other out. */
export function latestOf(games: Map<string, SavedGame>): string[] {
  const names = [...games.keys()].sort().sort((a, b) => games.get(b)!.savedAt - games.get(a)!.savedAt);
  return [true, false].flatMap((isTouched) =>
    names.filter((name) => games.get(name)!.playedAt > 0 === isTouched).slice(0, GAMES_KEPT),
  );
}
