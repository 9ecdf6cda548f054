// Days are spelled as `2031-04-09`, so they compare as text.

const MINUTE = 60_000;

const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date at a moment, in a time zone or else in the visitor's. */
export function dateAt(time: number, timeZone?: string): string {
  if (!timeZone) return isoDate(time - new Date(time).getTimezoneOffset() * MINUTE);
  if (!formats.has(timeZone)) {
    const shape = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
    formats.set(timeZone, new Intl.DateTimeFormat('en-US', { timeZone, ...shape }));
  }
  const [month, day, year] = formats.get(timeZone)!.format(time).split('/');
  return `${year}-${month}-${day}`;
}

/** The moment at which the day next turns. It is searched for, since days differ in length and some skip 0:00. */
export function nextMidnight(now: number, timeZone?: string): number {
  const today = dateAt(now, timeZone);
  let minute = Math.floor(now / MINUTE);
  for (let step = 1024; step >= 1; step /= 2) {
    if (dateAt((minute + step) * MINUTE, timeZone) <= today) minute += step;
  }
  return (minute + 1) * MINUTE;
}

export const dailySeed = (seed: string | undefined, date: string): string => `${seed ?? ''} ${date}`.trim();

/** Stands for the day in an address, where a browser or a CMS may have escaped the braces. */
export const DATE_MARK = /({|%7B)date(}|%7D)/gi;

/** The time of a change. It is later than the one before, even if that was made under a clock that was ahead. */
export const timeAfter = (before = 0): number => Math.max(Date.now(), before + 1);
