// Turns the builder's choices into text to paste. It needs no DOM.
//
// Choices are flat, and any but `game` may be blank or missing:
//
//     { game: 'slide-puzzle', size: '5', accent: '#b4432b', win: 'Well done!', files: '/tileplay/' }
//
// `game` is the tag, `win` the win message, `files` the address of the folder that holds the scripts, and
// `accent`, `accent-text`, `background` and `text` are hex colours. The rest are the game's attributes.
import { escapeHtml, escapeScript, escapeShortcode } from './escape.js';
import { measure, rounded, spaceRules, WIDTH } from './space.js';

export const COLOURS = ['accent', 'accent-text', 'background', 'text'];
export const NAMES = { 'slide-puzzle': 'Sliding puzzle', 'block-drop': 'Block drop' };

const SHARED = ['seed', 'daily', 'controls', 'sound', 'persist', 'theme', 'lang'];
const ATTRIBUTES = {
  'slide-puzzle': ['size', 'board', 'scramble', 'src', 'alt', 'numbers', 'reach', 'arrows', ...SHARED],
  'block-drop': ['rules', 'size', 'level', 'goal', 'board', 'pieces', 'gravity', 'ghost', ...SHARED],
};

const textOf = (value) => String(value ?? '').trim();

/** The `[name, value]` of each of those choices that is not blank. */
const pick = (choices, names) =>
  names.map((name) => [name, textOf(choices[name])]).filter(([, value]) => value);

const coloursOf = (choices) =>
  pick(choices, COLOURS).filter(([, value]) => /^#([\da-f]{3}){1,2}$/i.test(value));

const optionsOf = (choices) => [...pick(choices, ATTRIBUTES[choices.game]), ...coloursOf(choices)];

const spell = (pairs, escape) => pairs.map(([name, value]) => ` ${name}="${escape(value)}"`).join('');

/** The folder's address with its last slash, also when given that of a file in it. */
export const folderOf = (files) =>
  (textOf(files) || '/tileplay/').replace(/[^/]*\.(js|html)([?#].*)?$/i, '').replace(/(?<=[^/])$/, '/');

/** The element's attributes as `[name, value]`, with the colours as a style. */
export function attributesOf(choices) {
  const style = coloursOf(choices)
    .map(([name, value]) => `--tileplay-${name}: ${value}`)
    .join('; ');
  return pick({ ...choices, style }, [...ATTRIBUTES[choices.game], 'style']);
}

function element(choices) {
  const win = textOf(choices.win);
  const slot = win && `\n  <p slot="win">${escapeHtml(win)}</p>\n`;
  return `<${choices.game}${spell(attributesOf(choices), escapeHtml)}>${slot}</${choices.game}>`;
}

export function toHtml(choices) {
  return [
    `<script src="${escapeHtml(folderOf(choices.files))}${choices.game}.js" async></script>`,
    '<style>',
    ...spaceRules(choices).map((rule) => `  ${rule}`),
    '</style>',
    element(choices),
  ].join('\n');
}

export function toIframe(choices) {
  const { game } = choices;
  const { shape, bars, touchBars } = measure(choices);
  const query = new URLSearchParams([['game', game], ...optionsOf(choices), ...pick(choices, ['win'])]);
  const attributes = {
    src: `${folderOf(choices.files)}embed.html?${query}`,
    title: NAMES[game],
    // Hosts that strip the style keep these two.
    width: `${WIDTH}`,
    height: `${Math.round(WIDTH * shape + bars)}`,
    style: `border: 0; max-width: 100%; max-height: min(${rounded(shape * 100)}vw + ${touchBars}px, max(100svh, 240px))`,
    allow: 'clipboard-write; web-share',
  };
  return `<iframe${spell(Object.entries(attributes), escapeHtml)}></iframe>`;
}

export function toShortcode(choices) {
  const win = textOf(choices.win);
  const enclosed = win && `${escapeShortcode(win)}[/${choices.game}]`;
  return `[${choices.game}${spell(optionsOf(choices), escapeShortcode)}]${enclosed}`;
}

/** A whole page that needs no other file. `script` is the code of tileplay.all.js. */
export function toPage(choices, script) {
  const name = NAMES[choices.game];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${name}</title>
<style>
  body { margin: 0; font-family: system-ui, sans-serif; }
  main { display: grid; place-items: center; min-height: 100svh; }
  ${choices.game} { width: min(100%, 720px); }
  :not(:defined) > * { display: none; }
</style>
<main aria-label="${name}">
${element(choices)}
</main>
<script>${escapeScript(script)}</script>
</html>
`;
}
