// Which of several pictures a daily game shows.

import { indexed, range } from '../../../core/range.js';
import type { Picture } from '../readers/pictures.js';

export const DAY_MS = 86_400_000;

/** The day's own picture; else the undated ones in turn; else the latest before that day. */
export function indexOnDay(pictures: readonly Picture[], day: string): number | undefined {
  let latest: { date: string; index: number } | undefined;
  for (const [index, { date }] of indexed(pictures)) {
    if (date && date <= day && date > (latest?.date ?? '')) latest = { date, index };
  }
  if (latest?.date === day) return latest.index;
  const undated = range(pictures.length).filter((index) => pictures[index].date === undefined);
  return undated.length ? undated[Math.abs(Date.parse(day) / DAY_MS) % undated.length] : latest?.index;
}
