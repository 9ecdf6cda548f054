import type { SavedGame } from '../storage/games.js';

/** Where a saved game stands among the page's levels, and whether the level there is the one that was saved. */
export interface FoundLevel {
  level: number;
  isSame: boolean;
}

/** A host may add, move or replace levels, or give other ones altogether. Those start at the first. */
export function findLevel(saved: SavedGame | undefined, names: string[] | undefined): FoundLevel {
  const { level = 0, levelNames: [first, name] = [] } = saved ?? {};
  // An older release saved no names.
  if (!names || name === undefined || names[level] === name) return { level, isSame: true };
  if (names.includes(name)) return { level: names.indexOf(name), isSame: true };
  return { level: names.includes(first) ? level : 0, isSame: false };
}

/** The saved level, unless the player has not got as far as the host's `start`. */
export function levelToPlay(
  saved: SavedGame | undefined,
  names: string[] | undefined,
  start = 0,
): FoundLevel {
  const found = findLevel(saved, names);
  const reached = Math.max(found.level, (found.isSame && saved?.startLevel) || 0);
  // A game that nobody has touched only shows where the host had it start.
  const hasGotThere = reached >= start && saved?.stamp !== '';
  return hasGotThere || found.level === start ? found : { level: start, isSame: false };
}
