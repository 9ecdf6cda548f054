// How much room an element takes, so that a snippet can hold it before the script arrives.

import { escapeCss } from './escape.js';

export const WIDTH = 480;
const BAR = 44;
const PAD = 110;

/** An element is `width × shape + bars` high; on a touch screen it has `touchBars` instead. */
export function measure({ game, size }) {
  const [columns = 1, rows = columns] = String(size ?? '').match(/\d+/g) ?? [];
  return game === 'slide-puzzle'
    ? { shape: Math.min(1, rows / columns), bars: 2 * BAR, touchBars: 2 * BAR }
    : { shape: rows > 1.5 * columns ? 1.25 : 1, bars: BAR, touchBars: BAR + PAD };
}

export const rounded = (number) => Number(number.toFixed(3));

/** The lines of CSS that keep the element's place, and hide its slots, until it is defined. */
export function spaceRules(choices) {
  const { shape, bars, touchBars } = measure(choices);
  // Only another shape names its size, so that several snippets can share a page.
  const size = shape === 1 ? '' : `[size="${escapeCss(choices.size)}"]`;
  const waiting = `${choices.game}${size}:not(:defined)`;
  // Padding, because its percentages are of the width.
  const height = (extra) =>
    `padding-top: min(${rounded(shape * 100)}% + ${extra}px, ${rounded(shape * WIDTH + extra)}px, max(100svh, 240px));`;
  return [
    `${waiting} { display: block; width: min(100%, ${WIDTH}px); ${height(bars)} }`,
    touchBars !== bars && `@media (pointer: coarse) { ${waiting} { ${height(touchBars)} } }`,
    `${waiting} > * { display: none; }`,
  ].filter(Boolean);
}
