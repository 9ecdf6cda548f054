export const PALETTES = {
  tomato: { background: '#fff4ea', text: '#3a1f18', accent: '#c23b22', 'accent-text': '#ffffff' },
  sky: { background: '#e8f2fc', text: '#12294a', accent: '#1f5fbf', 'accent-text': '#ffffff' },
  plum: { background: '#2b1a3d', text: '#f7eefe', accent: '#ffc857', 'accent-text': '#2b1a3d' },
};

/** Relative luminance and contrast are as WCAG 2 defines them. */
function luminance(hex) {
  const [red, green, blue] = hex
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** The theme whose tiles go with this background, whatever the page's own. */
export const themeFor = (background) =>
  contrast(background, '#ffffff') > contrast(background, '#000000') ? 'dark' : 'light';

export function contrastWarning({ background, text, accent, 'accent-text': accentText }) {
  if (background && contrast(background, text) < 4.5) return 'The text is hard to read on this background.';
  if (accent && contrast(accent, accentText) < 4.5) return 'The text on the accent is hard to read.';
  return '';
}
