import { listOf } from '../../../core/addresses.js';
import { readDate } from '../../../core/day-readers.js';
import { readOptions, type Chosen, type Earlier, type Given } from '../../../core/option-table.js';
import { freeText, readInteger, readSize } from '../../../core/readers.js';
import { readLimit } from '../engine/limit.js';
import { SIDE_LIMITS } from '../engine/notation.js';

export const MOST_PICTURES = 5000;
const ADVICE = 'use addresses apart by spaces, or a list of { src, alt, size, scramble, limit, date }';

/** What a picture may have of its own, in place of the element's option of that name, and the day that shows it. */
export const PICTURE_OPTIONS = {
  src: { take: freeText },
  alt: { take: freeText },
  size: { read: readSize(SIDE_LIMITS, SIDE_LIMITS) },
  scramble: { read: readInteger(1, 20) },
  limit: { read: readLimit },
  date: { read: readDate },
} as const;

export interface Picture extends Omit<Chosen<typeof PICTURE_OPTIONS>, 'date'> {
  /** Null where its date can't be used. No day shows it then, since its own may be still to come. */
  date?: string | null;
}

export type GivenPictures = string | (string | Given<typeof PICTURE_OPTIONS>)[];

/** An entry of the list is an object, or a bare address. */
export const fieldsOf = (entry: unknown): Record<string, unknown> =>
  typeof entry === 'string' ? { src: entry } : Object(entry);

function readPicture(entry: unknown, reject: (problem: string) => void): Picture {
  const problems: string[] = [];
  const picture = readOptions(PICTURE_OPTIONS, fieldsOf(entry), (problem) => problems.push(problem));
  if (picture.src === undefined) problems.push('give its address as src');
  for (const problem of problems) reject(problem);
  return problems.some((problem) => problem.startsWith('date=')) ? { ...picture, date: null } : picture;
}

/** Reads a list, a list as JSON, or addresses. A picture with a fault keeps its place. */
export function readPictures(given: GivenPictures, report: (message: string) => void): Picture[] | undefined {
  const list = listOf(given, MOST_PICTURES);
  if (!list) return void report(`pictures: ${ADVICE}`);
  if (list.length > MOST_PICTURES) return void report(`pictures: use at most ${MOST_PICTURES}`);
  const numbersByDate = new Map<string, number>();
  const pictures = list.map((entry: unknown, index) => {
    const reject = (problem: string): void => report(`picture ${index + 1}: ${problem}`);
    const picture = readPicture(entry, reject);
    const { date } = picture;
    if (date && numbersByDate.has(date)) {
      reject(`date="${date}": picture ${numbersByDate.get(date)} has that day already`);
      picture.date = null;
    } else if (date) numbersByDate.set(date, index + 1);
    return picture;
  });
  return pictures.length ? pictures : undefined;
}

export function checkPictures(
  pictures: Picture[],
  { daily }: Earlier,
  report: (message: string) => void,
): void {
  const index = daily ? -1 : pictures.findIndex(({ date }) => date);
  if (index >= 0)
    report(
      `picture ${index + 1}: date="${pictures[index].date}": add daily to the puzzle, or remove the dates`,
    );
}
