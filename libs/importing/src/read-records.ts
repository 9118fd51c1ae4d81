import { pipeline } from 'node:stream/promises';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { CsvError, Parser, type Options } from 'csv-parse';
import { UnreadableFile } from './unreadable-file';

export const lenientCsv: Options = {
  trim: true,
  relax_quotes: true,
  relax_column_count: true,
  record_delimiter: '\n',
};

const chunkBytes = 16 * 1024;
const maxRecordBytes = 256 * 1024;
const badQuote =
  'A quotation mark (") is not closed where its cell ends. Remove it, or add the missing one.';

interface Source {
  text: string;
  delimiter: string;
  firstLine: number;
}

/** Visits each record with the line that it starts on, pausing often for other requests. */
export async function readRecords(
  { text, delimiter, firstLine }: Source,
  visit: (cells: string[], line: number) => void,
): Promise<void> {
  const bytes = Buffer.from(text);
  let previous = { lines: 0, empty_lines: 0, bytes: 0 };
  const nextLine = () =>
    firstLine + previous.lines + parser.info.empty_lines - previous.empty_lines;

  const parser: Parser = new Parser({
    ...lenientCsv,
    delimiter,
    skip_empty_lines: true,
    max_record_size: maxRecordBytes,
    on_record(cells, info) {
      const source = bytes.subarray(previous.bytes, info.bytes);
      if (cells.some((cell) => hasSwallowedLines(cell, source))) {
        throw new UnreadableFile(badQuote, nextLine());
      }
      visit(cells, nextLine());
      previous = info;
      return null;
    },
  });

  async function* chunks() {
    for (let start = 0; start < bytes.length; start += chunkBytes) {
      yield bytes.subarray(start, start + chunkBytes);
      await letOthersRun();
    }
  }

  try {
    await pipeline(chunks, parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const isTooLong = error.code === 'CSV_MAX_RECORD_SIZE';
    const tooLong = 'This row is too long. Look for a quotation mark (") that is not closed.';
    throw new UnreadableFile(isTooLong ? tooLong : badQuote, nextLine());
  }
}

/** A stray quotation mark runs on to the next one, and would silently hide the rows between. */
function hasSwallowedLines(cell: string, source: Buffer): boolean {
  return cell.includes('\n') && !source.includes(`"${cell.replaceAll('"', '""')}"`);
}
