import { readText } from './config.js';

/** What a spreadsheet's export may have above its codes: `Code`, `Discount codes`, `coupon_code`. */
const HEADING = /^(\p{L}+[ _])?codes?$/iu;
const CODE = /^[^\s\p{C},;"\uFFFD]{1,100}$/u;

/** Reads a list with one code a line. A line that may be anything else is refused, so no winner gets it. */
export function readCodes(file: string): string[] {
  const codes: string[] = [];
  for (const [index, line] of readText(file)
    .split(/\r\n?|\n/)
    .entries()) {
    const code = line.trim().replace(/^"(.*)"$/, '$1');
    if (!code || (!codes.length && HEADING.test(code))) continue;
    if (!CODE.test(code)) {
      throw new Error(
        `Line ${index + 1} of ${file} is not one code. Save a single column as UTF-8 text, ` +
          'with at most 100 characters a code and no spaces, commas or semicolons.',
      );
    }
    codes.push(code);
  }
  return codes;
}
