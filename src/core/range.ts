/** The whole numbers from 0 to `length - 1`. */
export const range = (length: number): number[] => [...Array(length).keys()];

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** In place of an array's `entries()`, which Prototype.js takes away. */
export const indexed = <Item>(items: readonly Item[]): [number, Item][] =>
  items.map((item, index) => [index, item]);
