import { listOf } from '../../../core/addresses.js';
import { readOptions, type Chosen, type Given } from '../../../core/option-table.js';
import { freeText, readInteger, readSize } from '../../../core/readers.js';
import { readLimit } from '../engine/limit.js';
import { SIDE_LIMITS } from '../engine/notation.js';

export const MOST_PICTURES = 5000;
const ADVICE = 'use addresses apart by spaces, or a list of { src, alt, size, scramble, limit }';

/** What a picture may have of its own, in place of the element's option of that name. */
export const PICTURE_OPTIONS = {
  src: { take: freeText },
  alt: { take: freeText },
  size: { read: readSize(SIDE_LIMITS, SIDE_LIMITS) },
  scramble: { read: readInteger(1, 20) },
  limit: { read: readLimit },
} as const;

export type Picture = Chosen<typeof PICTURE_OPTIONS>;
export type GivenPictures = string | (string | Given<typeof PICTURE_OPTIONS>)[];

/** Reads a list, a list as JSON, or addresses. A picture with a fault keeps its place. */
export function readPictures(given: GivenPictures, report: (message: string) => void): Picture[] | undefined {
  const list = listOf(given, MOST_PICTURES);
  if (!list) return void report(`pictures: ${ADVICE}`);
  if (list.length > MOST_PICTURES) return void report(`pictures: use at most ${MOST_PICTURES}`);
  const pictures = list.map((entry: unknown, index) => {
    const reject = (problem: string): void => report(`picture ${index + 1}: ${problem}`);
    const picture = readOptions(
      PICTURE_OPTIONS,
      typeof entry === 'string' ? { src: entry } : Object(entry),
      reject,
    );
    if (picture.src === undefined) reject('give its address as src');
    return picture;
  });
  return pictures.length ? pictures : undefined;
}
