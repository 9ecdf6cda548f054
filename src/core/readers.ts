import { clamp } from './range.js';
import { refuse } from './refuse.js';

/** A switch. React drops a `false`, so prefer `'on'` and `'off'`. */
export type Switch = 'on' | 'off' | boolean;

/** Says what is wrong with a value. It returns nothing, so that a reader can return it as "no value". */
export type Reject = (problem: string) => undefined;

/**
 * Turns typed text into a value, or into `undefined` for the default. `text` is tidied and in lower case;
 * `verbatim` keeps its letters, for free text.
 */
export type Reader<T> = (text: string, reject: Reject, verbatim: string) => T | undefined;

/** Reads the option of that name. */
export type Read = <T>(name: string, reader: Reader<T>) => T | undefined;

const LONGEST_OPTION = 4000;
const LONGEST_SEED = 200;

/** Editors curl the quotes of `size="5"`, and the browser then takes them for part of the value. */
export function unquote(text: string): string {
  const inner = text.trim().replace(/^[“”„‘’«»″′](.*)[“”‘’«»″′]$/s, '$1');
  return inner === text ? text : unquote(inner);
}

/** The text that a value of an option's natural type stands for. */
export function optionText(value: unknown): string {
  if (Array.isArray(value)) return value.join(typeof value[0] === 'number' ? ',' : '/');
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/["'“”„‘’«»′\p{Cf}]/gu, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/、/g, ',')
    .trim();

/** Reads options from `source`, and tells `report` of each one that is unusable. */
export function optionsOf(source: object, report: (message: string) => void = refuse): Read {
  return (name, reader) => {
    const value = (source as Record<string, unknown>)[name];
    if (value === undefined || value === null) return undefined;
    const text = optionText(value);
    const reject: Reject = (problem) => void report(`${name}="${text.slice(0, 80)}": ${problem}`);
    if (text.length > LONGEST_OPTION) return reject(`use at most ${LONGEST_OPTION} characters`);
    return reader(tidy(text), reject, unquote(text));
  };
}

/** Wraps a reader so that an empty value, as a blank form field leaves it, means the default. */
export const unlessBlank =
  <T>(reader: Reader<T>): Reader<T> =>
  (text, reject, verbatim) =>
    text ? reader(text, reject, verbatim) : undefined;

export const splitList = (text: string): string[] => text.match(/[^\s,/]+/g) ?? [];

export const readSwitch: Reader<boolean> = (text, reject) =>
  /^(on|true|)$/.test(text) || (/^(off|false)$/.test(text) ? false : reject('use on or off'));

export const readChoice = <T extends string>(...choices: T[]): Reader<T> =>
  unlessBlank(
    (text, reject) => choices.find((choice) => choice === text) ?? reject(`use ${choices.join(' or ')}`),
  );

/** Reads `1000`, `1,000` or `1 000`; anything else, such as the ambiguous `1.000`, is NaN. */
export const wholeNumber = (text: string): number =>
  /^\s*[+-]?\d+([, ]\d{3})*(\.00?)?\s*$/.test(text) ? Number(text.replace(/[, ]/g, '')) : NaN;

export const readInteger = (min: number, max: number, unit = ''): Reader<number> =>
  unlessBlank((text, reject) => {
    const number = wholeNumber(text.replace(unit, ''));
    const nearest = clamp(number, min, max);
    if (nearest !== number) reject(`use a whole number from ${min} to ${max}`);
    return isNaN(number) ? undefined : nearest;
  });

type Limits = [min: number, max: number];

/** Reads `5` or `4x3` as columns by rows, and spells it as `5x5` or `4x3`. */
export const readSize = (columnLimits: Limits, rowLimits: Limits): Reader<string> =>
  unlessBlank((text, reject) => {
    const allowed = `use ${columnLimits.join(' to ')} columns by ${rowLimits.join(' to ')} rows, as 8x10`;
    const sides = text.split(/[x×✕х*,]|by/).map(wholeNumber);
    if (sides.length > 2 || sides.some(isNaN)) return reject(allowed);
    const [columns, rows = columns] = sides;
    const size = `${clamp(columns, ...columnLimits)}x${clamp(rows, ...rowLimits)}`;
    if (size !== `${columns}x${rows}`) reject(allowed);
    return size;
  });

export const sidesOf = (size: string): number[] => size.split('x').map(Number);

export const readSeed: Reader<string> = (_text, reject, verbatim) => {
  const seed = verbatim.normalize();
  // The date that `daily` appends does not count, so the longest seed works with it too.
  const { length } = [...seed.replace(/ \d{4}-\d\d-\d\d$/, '')];
  return length > LONGEST_SEED ? reject(`use at most ${LONGEST_SEED} characters`) : seed || undefined;
};

/** A deep copy as plain JSON, without the fields that are `undefined`. */
export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;
