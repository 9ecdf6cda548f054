import { listOf } from '../core/addresses.js';
import { unquote } from '../core/readers.js';
import { fieldsOf, MOST_PICTURES } from '../games/slide/readers/pictures.js';

/** A date with the name of a month has spaces in it, and may have a comma after its weekday or before its year. */
const BETWEEN_WORDY_DATES = /(?:;|(?<!day|mon|tue|wed|thu|fri|sat|sun),(?!\s*\d{4}\s*(?:[,;]|$)))\s*|\n\s*/im;

function splitDates(text: string): string[] {
  if (/[|｜]/.test(text)) return text.split(/[|｜;]/);
  return text.split(/[a-z]{3}/i.test(text) ? BETWEEN_WORDY_DATES : /\s*[,;]\s*|\s+/);
}

/** The parameters that give each of `pictures` a field, and how each is taken apart. An empty place is skipped. */
export const LISTS = {
  captions: { field: 'alt', split: (text: string) => text.split(/[|｜]/) },
  sizes: {
    field: 'size',
    split: (text: string) => text.replace(/\s*(x|×|\*|by)\s*/gi, '$1').split(/\s*[|,]\s*|\s+/),
  },
  dates: { field: 'date', split: splitDates },
} as const;

/** `pictures` with their captions, sizes and dates; nothing if there are none of those, and the attribute says all. */
export function galleryOf(
  options: Map<string, string>,
  report: (message: string) => void,
): object[] | undefined {
  let pictures: Record<string, unknown>[] | undefined;
  for (const [name, { field, split }] of Object.entries(LISTS)) {
    const text = unquote(options.get(name) ?? '');
    if (!text) continue;
    const values = split(text).map((value) => value.trim());
    pictures ??= listOf(options.get('pictures') ?? '', MOST_PICTURES)?.map(fieldsOf);
    // The game says what is wrong with such a list.
    if (!pictures) return undefined;
    if (values.length !== pictures.length) {
      const counts = `pictures: ${pictures.length}, ${name}: ${values.length}`;
      report(`${name}: give one for each picture, with | between them (${counts})`);
    }
    pictures.forEach((picture, index) => (picture[field] = values[index] || picture[field]));
  }
  return pictures;
}
