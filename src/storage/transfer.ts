// The text of `exportSaved()`, as docs/maintainers/formats.md describes it. Sites store it, so it is a stored format.

import { isRecord } from '../core/plain.js';
import { refuse } from '../core/refuse.js';
import { exportOf, type Section } from './section.js';
import type { Store } from './store.js';

const VERSION = 1;
const LONGEST_EXPORT = 2_000_000;

/** `sections` come in their order of worth. One that would make the text too long to be imported is left out. */
export function writeExport(store: Store, game: string, sections: Section[]): string {
  let room = LONGEST_EXPORT - 100;
  const fields = sections.flatMap((section) => {
    const text = exportOf(section, store.read(section));
    const field = `"${section.name}":${text}`;
    if (!text || field.length >= room) return [];
    room -= field.length + 1;
    return field;
  });
  return `{"game":"${game}","sections":{${fields.sort().join()}},"tileplay":${VERSION}}`;
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    return {};
  }
}

/** Gives what `read` gives, or throws an error that names the section. */
export function checked<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch {
    return refuse(`its ${name} is damaged, or from a newer release`);
  }
}

/** The sections of an export by name, still unchecked. Throws an error that says what is wrong with the text. */
export function readExport(text: unknown, game: string): Record<string, unknown> {
  if (typeof text !== 'string') refuse('give the text that exportSaved() gave');
  if (text.length > LONGEST_EXPORT) refuse(`the text has over ${LONGEST_EXPORT} characters`);
  const { tileplay: version, game: itsGame, sections } = parse(text.trim());
  if (Number(version) > VERSION) refuse('the text is from a newer release');
  if (version !== VERSION || !isRecord(sections)) refuse('the text is damaged, or not from exportSaved()');
  return itsGame === game ? sections : refuse('the text is of the other game');
}
