import { decodeText } from './decode-text';
import { findHeader, type Header, type WantedColumns } from './find-header';
import { unguardFormula } from './formula-guard';
import { readRecords } from './read-records';
import { UnreadableFile } from './unreadable-file';

export interface Problem {
  /** As a text editor counts them, from 1. */
  line: number;
  message: string;
}

export interface TableRow<Key extends string> {
  line: number;
  /** Trimmed. A column that the file lacks is empty. */
  cells: Record<Key, string>;
}

export interface Table<Key extends string> {
  headerLine: number;
  found: Key[];
  rows: TableRow<Key>[];
  /** Rows that could not be read, and are not in `rows`. */
  problems: Problem[];
}

export interface TableOptions<Key extends string> extends WantedColumns<Key> {
  maxRows: number;
}

// Blank ones included. A sheet in Excel has about a million.
const maxLines = 2_000_000;

/** Reads the wanted columns of a CSV file, as people save them. Throws `UnreadableFile`. */
export async function readTable<Key extends string>(
  bytes: Uint8Array,
  options: TableOptions<Key>,
): Promise<Table<Key>> {
  const text = decodeText(bytes);
  if (hasMoreLinesThan(maxLines, text)) refuseLength(options.maxRows);

  const header = findHeader(text, options);
  const keys = Object.keys(options.columns) as Key[];
  const rows: TableRow<Key>[] = [];
  const problems: Problem[] = [];

  const source = { ...header, text: text.slice(header.offset), firstLine: header.line };
  await readRecords(source, (record, line) => {
    const cells = record.map((cell) => cell.trim());
    if (cells.every((cell) => cell === '') || isHeaderRow(cells, header)) return;
    if (rows.length + problems.length === options.maxRows) refuseLength(options.maxRows);

    const message = findAmbiguity(cells, header);
    if (message) problems.push({ line, message });
    else rows.push({ line, cells: pickCells(cells, keys, header) });
  });

  return { headerLine: header.line, found: [...header.positions.keys()], rows, problems };
}

function hasMoreLinesThan(limit: number, text: string): boolean {
  let offset = 0;
  for (let count = 0; count < limit; count += 1) {
    offset = text.indexOf('\n', offset) + 1;
    if (offset === 0) return false;
  }
  return true;
}

/** Files joined end to end repeat their header. */
function isHeaderRow(cells: string[], { headings }: Header<string>): boolean {
  return headings.every((heading, position) => heading.trim() === (cells[position] ?? ''));
}

function refuseLength(maxRows: number): never {
  const limit = maxRows.toLocaleString('en-US');
  throw new UnreadableFile(
    `This file has more than ${limit} rows. Split it into files of up to ${limit} rows each.`,
  );
}

function findAmbiguity(cells: string[], { headings, positions, delimiter }: Header<string>) {
  if (cells.slice(headings.length).some(Boolean)) {
    const separator = delimiter === '\t' ? 'a tab' : `“${delimiter}”`;
    return `This row has more cells than there are headings. Put quotation marks around any cell that contains ${separator}.`;
  }
  for (const places of positions.values()) {
    const filled = places.filter((place) => cells[place]);
    if (new Set(filled.map((place) => cells[place])).size > 1) {
      const names = filled.map((place) => `“${headings[place]}”`).join(' and ');
      return `The columns ${names} disagree. Remove or rename the one that should not be used.`;
    }
  }
  return undefined;
}

function pickCells<Key extends string>(cells: string[], keys: Key[], { positions }: Header<Key>) {
  const picked = {} as Record<Key, string>;
  for (const key of keys) {
    const values = positions.get(key)?.map((place) => cells[place]);
    picked[key] = unguardFormula(values?.find(Boolean) ?? '').trim();
  }
  return picked;
}
