import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import { guardFormula } from './formula-guard';

/** Each column's heading, and how to get its cell. Numbers stay numbers, even negative ones. */
export type CsvColumns<Row> = Record<string, (row: Row) => string | number | null | undefined>;

/** A file that Excel opens correctly, and in which no cell runs as a formula. */
export function writeCsv<Row>(columns: CsvColumns<Row>, rows: Row[]): string {
  return headingLine(columns) + rowLines(columns, rows);
}

/** The same file, holding one batch of rows in memory at a time. */
export function streamCsv<Row>(columns: CsvColumns<Row>, batches: AsyncIterable<Row[]>): Readable {
  async function* lines() {
    yield headingLine(columns);
    for await (const rows of batches) yield rowLines(columns, rows);
  }
  return Readable.from(lines(), { objectMode: false });
}

// Without the byte order mark, Excel garbles every name that is not in English letters.
const headingLine = (columns: object) => `\ufeff${format([Object.keys(columns)])}`;

function rowLines<Row>(columns: CsvColumns<Row>, rows: Row[]): string {
  const cells = Object.values(columns);
  return format(rows.map((row) => cells.map((cell) => cell(row))));
}

function format(records: unknown[][]): string {
  return stringify(records, {
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
    cast: { string: guardFormula },
  });
}
