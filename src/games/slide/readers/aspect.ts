import { clamp } from '../../../core/range.js';
import { unlessBlank, type Reader } from '../../../core/readers.js';

/** A board's width for its height, or the picture's own. */
export type Aspect = number | 'picture';

const ADVICE = 'use a shape from 1:3 to 3:1, as 16:9 or 1.5, or picture';

export const clampAspect = (aspect: number): number => clamp(aspect, 1 / 3, 3);

const decimal = (text: string): number =>
  /^\s*(\d+([.,]\d+)?|\.\d+)\s*$/.test(text) ? parseFloat(text.replace(',', '.')) : NaN;

/** A comma may be a decimal mark, as in `1,5`, or stand between the sides, as in `16,9`. */
function readingsOf(text: string): number[] {
  const sides = text.replaceAll('px', '').split(/[:∶/x×✕х*-]|by|to/);
  if (sides.length === 2) return [decimal(sides[0]) / decimal(sides[1])];
  const [, width, height] = /^(\d+)[\s,]+(\d+)$/.exec(text) ?? [];
  return [decimal(text), Number(width) / Number(height)];
}

export const readAspect: Reader<Aspect, number | string> = unlessBlank((text, reject) => {
  if (text === 'picture') return text;
  if (text === 'square') return 1;
  const readings = readingsOf(text).filter((aspect) => aspect > 0 && aspect < Infinity);
  // 0.33 is how people write a third.
  const usable = readings.filter((aspect) => aspect >= 0.33 && aspect <= 3);
  if (new Set(usable).size > 1) {
    return reject(`say whether that is ${text.replace(',', '.')} or ${text.replace(',', ':')}`);
  }
  if (!usable.length) reject(ADVICE);
  return readings.length ? clampAspect(usable[0] ?? readings[0]) : undefined;
});
