import { unlessBlank, type Reader } from './readers.js';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const USE_ISO = 'write year, month and day, as 2031-04-09';

function daysIn(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/** Each year, month and day that a text can mean. */
function readingsOf(text: string): number[][] {
  const day = text.replace(/(t|,?\s+)\d\d?:\d\d.*$/, '').replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const numbers = (day.match(/\d+/g) ?? []).map(Number);
  const words: string[] = day.match(/[a-z]{3,}/g) ?? [];
  const month = MONTHS.findIndex((name) => words.some((word) => name.startsWith(word))) + 1;
  const [first, second, third] = numbers;
  if (numbers.length !== (month ? 2 : 3)) return [];
  if (month) return [first > second ? [first, month, second] : [second, month, first]];
  if (first > 31) return [numbers];
  return [
    [third, second, first],
    [third, first, second],
  ];
}

/** Reads a day, and spells it as `2031-04-09`. */
export const readDate: Reader<string> = unlessBlank((text, reject) => {
  const [date, other = date] = readingsOf(text)
    .filter(([year, month, day]) => year >= 1000 && year <= 9999 && day >= 1 && day <= daysIn(year, month))
    .map((parts) => parts.map((part) => String(part).padStart(2, '0')).join('-'));
  if (date !== other) return reject(`this could be ${date} or ${other}: ${USE_ISO}`);
  return date ?? reject(`there is no such day: ${USE_ISO}`);
});

/** Reads an IANA name, or just its city. `IST` and its like are refused, as each stands for several zones. */
export const readTimeZone: Reader<string> = unlessBlank((text, reject) => {
  const name = text.replace(/\s*[/\\]\s*/g, '/').replace(/\s+/g, '_');
  const timeZone = /\/|^(utc|gmt)$/.test(name)
    ? name
    : Intl.supportedValuesOf('timeZone').find((zone) => zone.toLowerCase().endsWith(`/${name}`));
  try {
    return new Intl.DateTimeFormat('en', { timeZone: timeZone ?? '' }).resolvedOptions().timeZone;
  } catch {
    return reject('unknown time zone: use an IANA name, as Europe/Berlin');
  }
});
