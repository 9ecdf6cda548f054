import type { HostOptions } from '../../src/core/controls.js';
import { seededRandom } from '../../src/core/random.js';
import { GAMES, readAttributes, type Tag } from './options.js';

/** The attributes that take block drop's pictures. */
export const USES = ['artwork', 'backdrop'] as const;
export type Use = (typeof USES)[number];

export interface Picture {
  source: 'drawing' | 'web' | 'disk';
  /** An address for one from the web; otherwise its path from the folder of the files. */
  src: string;
  alt: string;
  /** The size of its board, where it is a level. */
  size?: string;
  /** The day that shows it. Only a design has this, where it follows from the first day. */
  date?: string;
  /** Each of block drop's pictures has one, and none of a puzzle's. */
  use?: Use;
}

/**
 * Text by name: the game's attributes with `lang`, the four colours, `start` for the start panel, and `win`,
 * `game-over`, `link` and `link-text` for the result. These are also the names that embed.html and the shortcode
 * take. `title` is the game's name, `loading` is `lazy` for a script that waits until the game is near, and `packed`
 * is `on` for HTML that is packed into a script.
 * `unattended` is `on` for a file that starts afresh after a quiet time, `pass-mark` is a course's, and
 * `first-day` is the day of a daily game's first picture.
 */
export type Values = Readonly<Record<string, string | undefined>>;

/** A game as the preview and every output get it. */
export interface Design {
  game: Tag;
  values: Values;
  pictures: readonly Picture[];
  /** The address of the folder of the files, with its last slash. */
  folder: string;
}

export type Pair = readonly [name: string, value: string];

/** Those of the named values that are not blank. */
export const pick = (values: Values, names: readonly string[]): Pair[] =>
  names.map((name): Pair => [name, values[name]?.trim() ?? '']).filter(([, value]) => value);

/** Where the page finds a picture. Those that were put into a one-file game count as from the web. */
export const addressOf = ({ source, src }: Picture, folder: string): string =>
  source === 'web' ? src : folder + src;

/** One picture is the puzzle's `src`. More, or one with a size or a day of its own, are a list. */
export const isList = (pictures: readonly Picture[]): boolean =>
  !pictures[0]?.use && (pictures.length > 1 || Boolean(pictures[0]?.size ?? pictures[0]?.date));

/** As one attribute, in which white space parts the addresses. */
export const spellAddresses = (pictures: readonly Picture[], folder: string): string =>
  pictures.map((picture) => addressOf(picture, folder).replace(/\s/g, encodeURIComponent)).join(' ');

/** Block drop's pictures as its attributes. */
export const artworkOf = ({ pictures, folder }: Design): Values =>
  Object.fromEntries(
    USES.map((name) => [
      name,
      spellAddresses(
        pictures.filter(({ use }) => use === name),
        folder,
      ),
    ]),
  );

/** The options as the element will read them. */
export function hostOptionsOf(design: Design): HostOptions {
  const { game, values, pictures } = design;
  const list = isList(pictures) ? JSON.stringify(pictures) : undefined;
  return readAttributes(game, { ...values, ...artworkOf(design), pictures: list });
}

/** On one line, and without the control characters that XML forbids. */
export const titleOf = ({ game, values }: Design): string =>
  values.title?.replace(/[\s\p{Cc}\p{Cs}\p{NChar}]+/gu, ' ').trim() || GAMES[game].title;

/** A name that differs from design to design, and is valid in CSS and in XML. */
export const idOf = (design: Design): string =>
  `tileplay-${seededRandom(JSON.stringify(design))(2 ** 32).toString(36)}`;
