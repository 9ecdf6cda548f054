// The CSS that holds an element's place, and hides its slots, until its script arrives.
import { DEFAULT_WIDTH, LEAST_WINDOW, SIDEWAYS_PHONE, type Space } from '../../../src/core/space.js';
import { isList, type Design } from '../design.js';
import { spaceFor } from '../options.js';

/** No frame is higher than this. */
export const WINDOW_HEIGHT = `max(100svh, ${LEAST_WINDOW}px)`;

export const rounded = (number: number): number => Number(number.toFixed(3));

export const spaceOfDesign = ({ game, values, pictures }: Design): Space =>
  spaceFor(game, { ...values, pictures: isList(pictures) ? JSON.stringify(pictures) : undefined });

const nameOf = ({ shape, bars, touchBars }: Space): string =>
  `space-${Math.round(shape * 1000)}-${bars}-${touchBars}`;

/** A game of another shape than the usual gets a class for it, so that several snippets can share a page. */
export function placeholderOf(design: Design): { className?: string; rules: string[] } {
  const { game } = design;
  const space = spaceOfDesign(design);
  const { shape, bars, touchBars } = space;
  const className = nameOf(space) === nameOf(spaceFor(game, {})) ? undefined : nameOf(space);
  const waiting = `${game}${className ? `.${className}` : ''}:not(:defined)`;
  // Padding, because its percentages are of the width.
  const fluid = (extra: number): string => `${rounded(shape * 100)}% + ${extra}px`;
  const height = (extra: number): string =>
    `padding-top: min(${fluid(extra)}, ${rounded(shape * DEFAULT_WIDTH + extra)}px, ${WINDOW_HEIGHT});`;
  const rules = [
    `${waiting} { display: block; width: min(100%, ${DEFAULT_WIDTH}px); ${height(bars)} }`,
    touchBars !== bars && `@media (pointer: coarse) { ${waiting} { ${height(touchBars)} } }`,
    game === 'block-drop' && `@media ${SIDEWAYS_PHONE} { ${waiting} { width: 100%; } }`,
    `${waiting} > * { display: none; }`,
  ];
  return { className, rules: rules.filter((rule) => rule !== false) };
}
