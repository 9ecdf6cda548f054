import { unquote } from '../core/readers.js';
import { readPictures, type Picture } from '../games/slide/readers/pictures.js';

/** The parameters that give each of `pictures` a field, and how each is taken apart. An empty place is skipped. */
export const LISTS = {
  captions: { field: 'alt', split: (text: string) => text.split(/[|｜]/) },
  sizes: {
    field: 'size',
    split: (text: string) => text.replace(/\s*(x|×|\*|by)\s*/gi, '$1').split(/\s*[|,]\s*|\s+/),
  },
} as const;

/** `pictures` with their captions and sizes; nothing if there are none of those, and the attribute says all. */
export function galleryOf(
  options: Map<string, string>,
  report: (message: string) => void,
): Picture[] | undefined {
  let pictures: Picture[] | undefined;
  for (const [name, { field, split }] of Object.entries(LISTS)) {
    const text = unquote(options.get(name) ?? '');
    if (!text) continue;
    const values = split(text).map((value) => value.trim());
    pictures ??= readPictures(options.get('pictures') ?? '', report) ?? [];
    if (values.length !== pictures.length) {
      const counts = `pictures: ${pictures.length}, ${name}: ${values.length}`;
      report(`${name}: give one for each picture, with | between them (${counts})`);
    }
    pictures.forEach((picture, index) => (picture[field] = values[index] || picture[field]));
  }
  return pictures;
}
