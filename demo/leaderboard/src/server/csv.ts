import { CsvError, parse, type Info } from 'csv-parse/sync';
import { readText } from './config.js';

export interface Row {
  /** The line of the file on which the row ends. */
  line: number;
  cells: string[];
}

/** Excel's note of the delimiter, which it may save again with quotes and empty cells. */
const DELIMITER_NOTE = /^\s*"?sep=([,;\t|])[",;\t ]*$/i;

/** The one that the first line has most of. Another may be part of a value, as in `9,99`. */
function delimiterOf(text: string): string {
  const [firstLine = ''] = text.trimStart().split('\n', 1);
  const count = (sign: string): number => firstLine.replace(/"[^"]*"/g, '').split(sign).length;
  return [',', ';', '\t'].reduce((best, sign) => (count(sign) > count(best) ? sign : best));
}

/** A CSV file whose table may begin below its first line. */
export class CsvFile {
  readonly #lines: string[];
  readonly #delimiter?: string;

  constructor(readonly name: string) {
    const [first = '', ...others] = readText(name).split(/\r\n?|\n/);
    this.#delimiter = DELIMITER_NOTE.exec(first)?.[1];
    this.#lines = [this.#delimiter ? '' : first, ...others];
  }

  /** The filled cells of the first lines, each line by itself and at any delimiter, since a title need not be CSV. */
  glance(count: number): (Row & { hasProseComma: boolean })[] {
    return this.#lines.slice(0, count).map((text, index) => ({
      line: index + 1,
      hasProseComma: text.includes(', '),
      cells: (text.match(/\s*"[^"]*"|[^,;\t|]+/g) ?? [])
        .map((cell) => cell.replaceAll('"', '').trim())
        .filter(Boolean),
    }));
  }

  /** The rows from that line on that are not blank. An error never quotes the file, whose values may be secret. */
  rowsFrom(line: number): Row[] {
    const text = this.#lines.map((text, index) => (index + 1 < line ? '' : text)).join('\n');
    try {
      const records = parse(text, {
        delimiter: this.#delimiter ?? delimiterOf(text),
        info: true,
        trim: true,
        relax_column_count: true,
        relax_quotes: true,
      }) as unknown as { record: string[]; info: Info }[];
      return records
        .map(({ record, info }) => ({ line: info.lines, cells: record.map((cell) => cell.trim()) }))
        .filter(({ cells }) => cells.some(Boolean));
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      throw new Error(`${this.name} has a misplaced quotation mark, on line ${error.lines} or above.`, {
        cause: error,
      });
    }
  }
}
