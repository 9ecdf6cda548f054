import type { Values } from './design.js';

export const COLOUR_LABELS = {
  background: 'Background',
  text: 'Text',
  accent: 'Accent',
  'accent-text': 'Text on accent',
};

export const COLOURS = Object.keys(COLOUR_LABELS);

export const PALETTES: Record<string, Values> = {
  Automatic: {},
  Tomato: { background: '#fff4ea', text: '#3a1f18', accent: '#c23b22', 'accent-text': '#ffffff' },
  Sky: { background: '#e8f2fc', text: '#12294a', accent: '#1f5fbf', 'accent-text': '#ffffff' },
  Plum: { background: '#2b1a3d', text: '#f7eefe', accent: '#ffc857', 'accent-text': '#2b1a3d' },
  'My own': { background: '#f6f3ec', text: '#20262e', accent: '#0f766e', 'accent-text': '#ffffff' },
};

export const paletteOf = (values: Values): string =>
  Object.keys(PALETTES).find((name) =>
    COLOURS.every((colour) => PALETTES[name][colour] === values[colour]),
  ) ?? 'My own';

export const isHex = (colour: string): boolean => /^#[\da-f]{6}$/i.test(colour);

/** Relative luminance and contrast are as WCAG 2 defines them. */
function luminance(hex: string): number {
  const [red, green, blue] = hex
    .match(/\w\w/g)!
    .map((pair) => parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours: string[]): number {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** The theme whose tiles go with this background, whatever the page's own. */
export const themeFor = (background: string): string =>
  contrast(background, '#ffffff') > contrast(background, '#000000') ? 'dark' : 'light';

const isFaint = (ground?: string, ink?: string): boolean =>
  Boolean(ground && ink && contrast(ground, ink) < 4.5);

export function contrastWarning({ background, text, accent, 'accent-text': accentText }: Values): string {
  if (isFaint(background, text)) return 'The text is hard to read on this background.';
  return isFaint(accent, accentText) ? 'The text on the accent is hard to read.' : '';
}
