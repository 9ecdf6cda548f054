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
  // Before another word, "mar." is Tuesday, as French, Spanish and Italian write it.
  if (/^mar\b/.test(day) && words.length > 1) words.shift();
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

/**
 * Where a city may be. Browsers list a zone under one name, and not all under the same (Kolkata or Calcutta), but each
 * accepts them all. So a city is tried in each area, and not looked for in the browser's list.
 */
const AREAS = (
  'Africa America Antarctica Arctic Asia Atlantic Australia Europe Indian Pacific ' +
  'America/Argentina America/Indiana America/Kentucky America/North_Dakota'
).split(' ');

/** These are old names of Australian zones, and alone they could mean many places. */
const VAGUE = /^(north|south|west|victoria|act)$/;

function knownZone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** Reads an IANA name, or just its city. `IST` and its like are refused, as each stands for several zones. */
export const readTimeZone: Reader<string> = unlessBlank((text, reject) => {
  const name = text.replace(/\s*[/\\]\s*/g, '/').replace(/\s+/g, '_');
  const names = /\/|^(utc|gmt)$/.test(name) ? [name] : AREAS.map((area) => `${area}/${name}`);
  const zone = VAGUE.test(name) ? undefined : names.map(knownZone).find(Boolean);
  return zone ?? reject('unknown time zone: use an IANA name, as Europe/Berlin');
});
