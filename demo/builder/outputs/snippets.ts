// Writes a design as text to paste or to save. It needs no DOM.
import { CARD_COLOURS, CARD_RADIUS } from '../../../src/core/card.js';
import { DEFAULT_WIDTH } from '../../../src/core/space.js';
import { firstPictureOf } from '../../../src/games/slide/session/first-picture.js';
import { COLOURS } from '../colours.js';
import {
  addressOf,
  hostOptionsOf,
  isList,
  pick,
  spellAddresses,
  titleOf,
  type Design,
  type Pair,
} from '../design.js';
import { escapeAttribute, escapeEnclosed, escapeShortcode } from './escape.js';
import { withMarker } from './marker.js';
import { attributesOf, spell, toElement } from './markup.js';
import { page } from './page.js';
import { placeholderOf, rounded, spaceOfDesign, WINDOW_HEIGHT } from './placeholder.js';

/** What embed.html and the shortcode both take: all of a design but its win message. */
function parametersOf(design: Design): Pair[] {
  const { values, folder } = design;
  const pictures = isList(design.pictures) ? design.pictures : [];
  const lists = {
    pictures: spellAddresses(pictures, folder),
    captions: pictures.some(({ alt }) => alt.trim()) ? pictures.map(({ alt }) => alt.trim()).join('|') : '',
    sizes: pictures.map(({ size }) => size).join(' '),
    dates: pictures.some(({ date }) => date) ? pictures.map(({ date }) => date).join(',') : '',
  };
  return [
    ...attributesOf(design),
    ...pick(lists, Object.keys(lists)),
    ...pick(values, [...COLOURS, 'start', 'game-over', 'link', 'link-text']),
  ];
}

/** Starts the picture's download with the page. */
function preloadOf(design: Design): string[] {
  const pictures = design.pictures
    .filter(({ use }) => !use)
    .map((picture) => ({ ...picture, src: addressOf(picture, design.folder) }));
  const href = firstPictureOf({
    ...hostOptionsOf(design),
    ...(isList(pictures) ? { pictures } : { src: pictures[0]?.src }),
  });
  return href ? [`<link rel="preload" as="image" href="${escapeAttribute(href)}">`] : [];
}

function toPlainHtml(design: Design): string {
  const { className, rules } = placeholderOf(design);
  const isLazy = design.values.loading === 'lazy';
  const script = isLazy ? 'tileplay.lazy' : design.game;
  return [
    `<script src="${escapeAttribute(design.folder)}${script}.js" async></script>`,
    '<style>',
    ...rules.map((rule) => `  ${rule}`),
    '</style>',
    ...(isLazy ? [] : preloadOf(design)),
    toElement(design, className),
  ].join('\n');
}

export function toHtml(design: Design): string {
  const html = toPlainHtml(design);
  return design.values.packed === 'on' ? withMarker(design, `const markup = atob('${btoa(html)}');`) : html;
}

export function toIframe(design: Design): string {
  const { game, values, folder } = design;
  const { shape, bars, touchBars } = spaceOfDesign(design);
  // The frame's page is in the folder, and its addresses start from there.
  const parameters = [['game', game], ...parametersOf({ ...design, folder: '' }), ...pick(values, ['win'])];
  const paper = values.background ?? CARD_COLOURS[values.theme === 'dark' ? 'dark' : 'light'];
  const height = `min(${rounded(shape * 100)}vw + ${touchBars}px, ${WINDOW_HEIGHT})`;
  const attributes = {
    src: `${folder}embed.html?${new URLSearchParams(parameters as string[][])}`,
    title: titleOf(design),
    // Hosts that strip the style keep these two.
    width: `${DEFAULT_WIDTH}`,
    height: `${Math.round(DEFAULT_WIDTH * shape + bars)}`,
    style: `border: 0; max-width: 100%; max-height: ${height}; border-radius: ${CARD_RADIUS}px; background: ${paper}`,
    allow: 'clipboard-write; fullscreen; web-share',
    // Share then gives the article's address, and not only the site's.
    referrerpolicy: 'no-referrer-when-downgrade',
  };
  return `<iframe${spell(Object.entries(attributes))}></iframe>`;
}

export function toShortcode(design: Design): string {
  const win = design.values.win?.trim();
  const enclosed = win ? `${escapeEnclosed(win)}[/${design.game}]` : '';
  return `[${design.game}${spell(parametersOf(design), escapeShortcode)}]${enclosed}`;
}

/** A page to lie beside the folder of the files. It plays from disk. */
export const toTrialPage = (design: Design): string =>
  page(design, toPlainHtml({ ...design, folder: 'tileplay/' }));
