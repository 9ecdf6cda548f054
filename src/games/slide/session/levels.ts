// Several pictures are levels, unless the game is a daily one: then the date picks among them.

import type { Values } from '../../../core/option-table.js';
import { LONGEST_SEED } from '../../../core/readers.js';
import type { Place } from '../../../session/definition.js';
import type { SlideTable } from '../options.js';
import { indexOnDay } from './schedule.js';

type Options = Readonly<Values<SlideTable>>;

export interface Level {
  index: number;
  count: number;
  isLast: boolean;
}

export function pictureIndex({ pictures }: Options, { level, date }: Place): number | undefined {
  if (!pictures) return undefined;
  return date ? indexOnDay(pictures, date) : Math.min(level, pictures.length - 1);
}

export function levelOf(options: Options, place: Place): Level | undefined {
  const count = options.pictures?.length ?? 0;
  const index = pictureIndex(options, place)!;
  return count > 1 && !place.date ? { index, count, isLast: index === count - 1 } : undefined;
}

/** An address may hold a whole file, so only its length and its end are kept. */
export const levelNames = ({ pictures, daily }: Options): string[] | undefined =>
  daily ? undefined : pictures?.map(({ src = '' }) => `${src.length} ${src.slice(-80)}`);

export const startLevel = ({ level, pictures, daily }: Options): number =>
  daily ? 0 : Math.min(level, pictures?.length ?? 1) - 1;

/** After the last level comes the first. */
export function levelAfter(options: Options, place: Place): number | undefined {
  const level = levelOf(options, place);
  return level && (level.index + 1) % level.count;
}

/** Under one seed, the levels of one size would all be the same board. */
function seedAt(options: Options, place: Place): string | undefined {
  const index = levelOf(options, place)?.index;
  return index && options.seed
    ? [...`${index + 1} ${options.seed}`].slice(0, LONGEST_SEED).join('')
    : undefined;
}

/** The rules that a picture has of its own, if any. */
export function rulesAt(options: Options, place: Place): object | undefined {
  const { size, scramble, limit } = options.pictures?.[pictureIndex(options, place)!] ?? {};
  // Labels are counted for one size.
  const rules = Object.entries({
    size: options.labels ? undefined : size,
    scramble,
    limit,
    seed: seedAt(options, place),
  });
  const given = rules.filter(([, value]) => value !== undefined);
  return given.length ? Object.fromEntries(given) : undefined;
}
