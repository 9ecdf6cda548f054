import { CsvFile, type Row } from './csv.js';
import { CODE, isStrayHeading } from './headings.js';
import { spentBy } from './spent.js';
import { findTable, type ColumnName } from './table.js';

const TOTAL = /^(totals?|sum|summe|gesamt):?$/i;
/** What a spreadsheet or a database writes where it has no value. */
const NO_VALUE =
  /^(#(N\/[AD]|NV|(REF|VALUE|DIV\/0|NULL|NUM|SPILL|CALC|ERROR|BEZUG|WERT|VALEUR)!|NAME\?|#+)|Err:\d+|N\/A|NULL|NaN|undefined|-)$/i;
const ROUNDED = /^\d([.,]\d+)?E\+\d+$/i;
const FORMAT =
  'Save it as UTF-8 text, with at most 100 characters a code and no spaces, commas or semicolons in one.';

export interface CodeList {
  codes: string[];
  /** What was left out, for the owner. */
  notes: string[];
}

function faultOf(value: string, isLast: boolean): string | undefined {
  if (NO_VALUE.test(value)) return `has "${value}" in place of a code. Mend the line, or delete it.`;
  if (ROUNDED.test(value)) {
    return `has ${value}, a long number that a spreadsheet has rounded. Export the codes again, and do not save the file from a spreadsheet.`;
  }
  if (!CODE.test(value)) return `is not one code. ${FORMAT}`;
  if (isStrayHeading(value)) return `has the heading "${value}" among the codes. Delete it.`;
  return isLast && TOTAL.test(value) ? 'is a total. Delete it.' : undefined;
}

/** Reads a list or a CSV table. A line that may be anything but a good code is refused or left out, so no winner gets it. */
export function readCodes(file: string, column: ColumnName, wasGiven: (code: string) => boolean): CodeList {
  const table = findTable(new CsvFile(file), column, wasGiven);
  if (!table) return { codes: [], notes: [] };
  const { first, others, index, heading } = table;
  const placeOf = ({ line }: Row): string => `Line ${line} of ${file}`;
  const codeIn = ({ cells }: Row): string => cells[index] ?? '';

  const uneven = others.find(({ cells }) => cells.length !== first.cells.length);
  if (uneven)
    throw new Error(`${placeOf(uneven)} has another number of columns than line ${first.line}. ${FORMAT}`);

  const headings = heading === 'none' ? [] : first.cells;
  // Two exports that were joined have their heading twice.
  const rows = [first, ...others].filter((row) => codeIn(row) && codeIn(row) !== headings[index]);
  const marks = spentBy(
    headings,
    rows.map(({ cells }) => cells),
  );
  // By code, since an earlier export in the same file may still call it free.
  const spent = new Set(rows.filter((_, at) => marks[at]).map(codeIn));
  const free = rows.filter((row) => !spent.has(codeIn(row)));
  for (const row of free) {
    const fault = faultOf(codeIn(row), row === others.at(-1));
    if (fault) throw new Error(`${placeOf(row)} ${fault}`);
  }

  const notes = [];
  if (heading === 'presumed') {
    notes.push(
      `${placeOf(first)} is left out, because "${codeIn(first)}" looks like a heading. If it is a code, move it to the end of the list.`,
    );
  }
  if (spent.size) {
    const columns = [...new Set(marks)].filter(Boolean).map((mark) => `"${mark}"`);
    notes.push(`Spent codes, left out by ${columns.join(' and ')}: ${spent.size}`);
  }
  return { codes: free.map(codeIn), notes };
}
