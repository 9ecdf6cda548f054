// The element's own markup, which the preview shows and the HTML outputs hold.
import { COLOURS } from '../colours.js';
import { addressOf, artworkOf, isList, pick, USES, type Design, type Pair, type Picture } from '../design.js';
import { optionsOf } from '../options.js';
import { escapeAttribute, escapeText } from './escape.js';

export const spell = (pairs: readonly Pair[], escape = escapeAttribute): string =>
  pairs.map(([name, value]) => ` ${name}="${escape(value)}"`).join('');

/** The options that are set, with a puzzle's lone picture, or all of block drop's, among them. */
export function attributesOf(design: Design): Pair[] {
  const { game, values, pictures, folder } = design;
  const lone = isList(pictures) ? undefined : pictures.find(({ use }) => !use);
  return [
    ...pick(values, [...optionsOf(game).map(({ attribute }) => attribute), 'lang']),
    ...pick(lone ? { src: addressOf(lone, folder), alt: lone.alt } : {}, ['src', 'alt']),
    ...pick(artworkOf(design), USES),
  ];
}

/** A picture that is lazy and hidden is not fetched until the puzzle needs it. */
function pictureTag(picture: Picture, folder: string): string {
  const pairs: Pair[] = [
    ['src', addressOf(picture, folder)],
    ['alt', picture.alt.trim()],
    ...pick({ 'data-size': picture.size, 'data-date': picture.date }, ['data-size', 'data-date']),
  ];
  return `<img slot="picture"${spell(pairs)} loading="lazy" hidden>`;
}

/** No child is a block, which would end a paragraph that an editor put around the element, and the element too. */
function childrenOf({ values, pictures, folder }: Design): string[] {
  const [link, text] = pick(values, ['link', 'link-text']).map(([, value]) => value);
  return [
    ...(isList(pictures) ? pictures.map((picture) => pictureTag(picture, folder)) : []),
    ...pick(values, ['start', 'win', 'game-over']).map(
      ([slot, words]) => `<span slot="${slot}">${escapeText(words)}</span>`,
    ),
    ...(text ? [`<a slot="actions" href="${escapeAttribute(link)}">${escapeText(text)}</a>`] : []),
  ];
}

/** Minifiers and editors take `controls` for a video's switch, and empty it. */
const inMarkup = ([name, value]: Pair): Pair => [name === 'controls' ? 'data-controls' : name, value];

export function toElement(design: Design, className?: string): string {
  const style = pick(design.values, COLOURS)
    .map(([name, colour]) => `--tileplay-${name}: ${colour}`)
    .join('; ');
  const attributes = [
    ...attributesOf(design).map(inMarkup),
    ...pick({ class: className, style }, ['class', 'style']),
  ];
  const lines = childrenOf(design).map((child) => `\n  ${child}`);
  return `<${design.game}${spell(attributes)}>${lines.join('')}${lines.length ? '\n' : ''}</${design.game}>`;
}
