// Finds the codes' column in a file. It throws rather than guess.
import type { CsvFile, Row } from './csv.js';
import { CODE, hasDigit, isHeading, isLikeCodes, isWordAbove, likelyHeadings } from './headings.js';

/** A heading, or the number of a column. */
export type ColumnName = string | number | undefined;

export interface Table {
  /** The file's first row below any title. */
  first: Row;
  others: Row[];
  /** That of the codes' column. */
  index: number;
  /** `presumed` where the configuration names no heading, and yet the first row is unlike the others. */
  heading: 'sure' | 'presumed' | 'none';
}

/** A title and the heading below it lie within this many lines. */
const TOP_LINES = 12;

const BY_HEADING = 'In the configuration, set "codesColumn" to the heading above the codes';
const BY_NUMBER =
  'If the file has no headings, set "codesColumn" to the number of the codes\' column, from 1.';

const plain = (heading: string): string => heading.normalize().trim().toLowerCase();
const columnOf = (rows: Row[], index: number): string[] => rows.flatMap(({ cells }) => cells[index] || []);

const headingsIn = ({ cells }: Row, name: ColumnName): string[] =>
  typeof name === 'string' ? cells.filter((cell) => plain(cell) === plain(name)) : likelyHeadings(cells);

/** The rows below a title, if a sure heading follows it and no line of it could be a code or head a table. */
function rowsBelowTitle(file: CsvFile, name: ColumnName): Row[] | undefined {
  const top = file.glance(TOP_LINES).filter(({ cells }) => cells.length);
  for (const row of top.slice(1).reverse()) {
    const [heading] = headingsIn(row, name);
    if (!heading || row.cells.some(hasDigit)) continue;
    // In `Codes, spring 2031` the comma parts no cells, unless the heading is written that way too.
    const above = top.filter(
      ({ line, hasProseComma }) => line < row.line && (!hasProseComma || row.hasProseComma),
    );
    const headsTable = (other: Row): boolean =>
      other.cells.join() === row.cells.join() ||
      (other.cells.length > 1 && headingsIn(other, name).length > 0);
    if (above.some(headsTable)) continue;
    const rows = file.rowsFrom(row.line);
    const codes = columnOf(rows.slice(1), rows[0]?.cells.indexOf(heading) ?? 0);
    const mayBeCodes = ({ cells }: Row): boolean =>
      [1, row.cells.length].includes(cells.length) &&
      isLikeCodes(cells[row.cells.indexOf(heading)] ?? cells[0] ?? '', codes);
    if (codes.length && !above.some(mayBeCodes)) return rows;
  }
}

/** Whether the first row has only words, and one of them stands above numbers, as `Value` does. */
function headsNumbers({ cells }: Row, others: Row[]): boolean {
  const isNumbers = (values: string[]): boolean => values.length > 0 && values.every(hasDigit);
  const isWordAboveNumbers = (cell: string, index: number): boolean =>
    /\p{Ll}/u.test(cell) && isNumbers(columnOf(others, index));
  return cells.length > 1 && !cells.some(hasDigit) && cells.some(isWordAboveNumbers);
}

/** Whether a row reads as headings, with the codes at that index or in a column that it names. */
function isRowOfHeadings({ cells }: Row, others: Row[], index: number): boolean {
  const isHeadingOfCodes = (cell: string, at: number): boolean => {
    const values = columnOf(others, at);
    if (at === index) return isWordAbove(cell, values);
    return isHeading(cell) && values.some(hasDigit);
  };
  return !cells.some(hasDigit) && cells.some(isHeadingOfCodes);
}

const quoted = ({ cells }: Row): string[] => cells.filter(Boolean).map((cell) => `"${cell}"`);

/** Tells the owner what the first row holds, as far as that gives no code away, and what to do. */
function advice(first: Row, others: Row[]): string {
  const mayBeHeading = (cell: string, index: number): boolean =>
    Boolean(cell) && !isLikeCodes(cell, columnOf(others, index));
  const hasCode = first.cells.some((cell, index) => hasDigit(cell) && !mayBeHeading(cell, index));
  if (hasCode || !first.cells.some(mayBeHeading)) return `${BY_HEADING}. ${BY_NUMBER}`;
  const found = quoted(first);
  const example = found.length === 1 ? `, as "codesColumn": ${found[0]}` : '';
  return `It has ${found.join(', ')}. ${BY_HEADING}${example}.`;
}

/** A code that was given before is never given again, so it needs no decision. */
export function findTable(
  file: CsvFile,
  name: ColumnName,
  wasGiven: (code: string) => boolean,
): Table | undefined {
  const [first, ...others] = (typeof name !== 'number' && rowsBelowTitle(file, name)) || file.rowsFrom(1);
  if (!first) return undefined;
  const refusal = (fault: string, more = ''): Error =>
    new Error(`Line ${first.line} of ${file.name} ${fault}. ${advice(first, others)}${more}`);
  const isCode = (cell: string, index: number): boolean =>
    wasGiven(cell) || (isLikeCodes(cell, columnOf(others, index)) && !headsNumbers(first, others));
  // A title such as `Codes,spring` can pass for the heading. The true one then stands where the first code should.
  const headedAt = (index: number, heading: Table['heading']): Table => {
    const [second, ...rest] = others;
    const isOpen = typeof name !== 'string' && second && !wasGiven(second.cells[index] ?? '');
    if (isOpen && second.cells.join() !== first.cells.join() && isRowOfHeadings(second, rest, index)) {
      throw new Error(
        `Lines ${first.line} and ${second.line} of ${file.name} could both be the heading. Line ${first.line} has ${quoted(first).join(', ')}, and line ${second.line} has ${quoted(second).join(', ')}. If the first is a title, delete it. If the second has a code, move it to the end of the list.`,
      );
    }
    return { first, others, index, heading };
  };

  if (typeof name === 'number') {
    const index = name - 1;
    const cell = first.cells[index];
    if (cell === undefined) throw refusal(`has no column ${name}`);
    if (isHeading(cell)) throw refusal(`has the heading "${cell}"`);
    if (!cell || isCode(cell, index)) return { first, others, index, heading: 'none' };
    return headedAt(index, 'presumed');
  }

  const [heading, another] = headingsIn(first, name);
  if (heading && !another) return headedAt(first.cells.indexOf(heading), 'sure');
  if (name && another) throw refusal(`has the heading "${name}" twice`, ' Rename one of them.');
  if (name) throw refusal(`has no heading "${name}"`);
  if (another) throw refusal(`has both "${heading}" and "${another}", and either could have the codes`);

  const [cell = '', ...more] = first.cells;
  if (more.length)
    throw refusal('has no heading that is known for codes', ' If the line is a title, delete it.');
  if (isCode(cell, 0)) return { first, others, index: 0, heading: 'none' };
  if (!CODE.test(cell)) {
    throw new Error(
      `Line ${first.line} of ${file.name} is not one code. Save the file as UTF-8 text. If the line is a title, delete it. ${BY_HEADING}.`,
    );
  }
  throw refusal('could be a heading or a code', ' If it is a code, move it to the end of the list.');
}
