// The CSS that shows an empty card in a game's place, and hides its slots, until its script arrives.
import { EMPTY_CARDS } from '../../../src/core/card.js';
import { DEFAULT_WIDTH, LEAST_WINDOW, SIDEWAYS_PHONE, type Space } from '../../../src/core/space.js';
import { hostOptionsOf, idOf, type Design } from '../design.js';
import { spaceFor } from '../options.js';

/** No frame is higher than this. */
export const WINDOW_HEIGHT = `max(100svh, ${LEAST_WINDOW}px)`;

export const rounded = (number: number): number => Number(number.toFixed(3));

export const spaceOfDesign = (design: Design): Space => spaceFor(design.game, hostOptionsOf(design));

const nameOf = ({ shape, bars, touchBars }: Space): string =>
  `space-${Math.round(shape * 1000)}-${bars}-${touchBars}`;

/** Gives what the selector `waiting` finds the size and the card that the game will have. */
function cardRules(design: Design, waiting: string): string[] {
  const { shape, bars, touchBars } = spaceOfDesign(design);
  // Padding, because its percentages are of the width.
  const fluid = (extra: number): string => `${rounded(shape * 100)}% + ${extra}px`;
  const height = (extra: number): string =>
    `padding-top: min(${fluid(extra)}, ${rounded(shape * DEFAULT_WIDTH + extra)}px, ${WINDOW_HEIGHT});`;
  const rules = [
    `${waiting} { display: block; width: min(100%, ${DEFAULT_WIDTH}px); ${height(bars)} }`,
    touchBars !== bars && `@media (pointer: coarse) { ${waiting} { ${height(touchBars)} } }`,
    design.game === 'block-drop' && `@media ${SIDEWAYS_PHONE} { ${waiting} { width: 100%; } }`,
    `${waiting} { ${EMPTY_CARDS[design.game]} }`,
  ];
  return rules.filter((rule) => rule !== false);
}

/** A marker has neither the element's theme nor its colours, and its text must take no room. */
export function markerRules(design: Design): string[] {
  const { theme = 'inherit', background = 'inherit' } = design.values;
  const marker = `.${idOf(design)}`;
  return [
    ...cardRules(design, marker),
    `${marker} { font-size: 0; line-height: 0; color-scheme: ${theme}; --tileplay-background: ${background}; }`,
  ];
}

/** A game of another shape than the usual gets a class for it, so that several snippets can share a page. */
export function placeholderOf(design: Design): { className?: string; rules: string[] } {
  const { game, values } = design;
  const name = nameOf(spaceOfDesign(design));
  const className = name === nameOf(spaceFor(game, {})) ? undefined : name;
  const waiting = `${game}${className ? `.${className}` : ''}:not(:defined)`;
  const rules = [
    ...cardRules(design, waiting),
    ...(values.theme ? [`${waiting}[theme=${values.theme}] { color-scheme: ${values.theme}; }`] : []),
    `${waiting} > * { display: none; }`,
  ];
  return { className, rules };
}
