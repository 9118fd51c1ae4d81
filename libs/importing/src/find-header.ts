import { parse } from 'csv-parse/sync';
import { lenientCsv } from './read-records';
import { UnreadableFile } from './unreadable-file';

export interface WantedColumns<Key extends string> {
  /** The headings that each column goes by. Case, spaces and punctuation do not count. */
  columns: Record<Key, readonly string[]>;
  /** A row is the header only if it has all of these. */
  required: readonly NoInfer<Key>[];
}

export interface Header<Key extends string> {
  line: number;
  offset: number;
  delimiter: string;
  headings: string[];
  /** Where each wanted column is: nowhere, in one place or in several. */
  positions: Map<Key, number[]>;
}

const delimiters = [',', ';', '\t', '|'];
const linesSearched = 30;
const maxHeaderLength = 16 * 1024;

export const hasContent = (line: string) => /[^\s,;|"]/.test(line);

const simplifyHeading = (heading: string) =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}\p{N}]/gu, '');

/** The line and delimiter that give the most wanted columns. Whatever is above is a title. */
export function findHeader<Key extends string>(text: string, wanted: WantedColumns<Key>) {
  const keysByHeading = new Map<string, Key>();
  for (const key of Object.keys(wanted.columns) as Key[]) {
    for (const heading of wanted.columns[key]) keysByHeading.set(simplifyHeading(heading), key);
  }

  const starts = firstLines(text);
  let best: Header<Key> | undefined;
  for (const { line, offset } of starts) {
    for (const delimiter of delimiters) {
      const headings = firstRecord(text.slice(offset, offset + maxHeaderLength), delimiter);
      const positions = locate(headings, keysByHeading);
      const isHeader = wanted.required.every((key) => positions.has(key));
      if (isHeader && positions.size > (best?.positions.size ?? 0)) {
        best = { line, offset, delimiter, headings, positions };
      }
    }
  }
  if (best) return best;

  if (!starts[0]) throw new UnreadableFile('This file is empty.');
  const needed = wanted.required.map((key) => `“${wanted.columns[key][0]}”`).join(' and ');
  throw new UnreadableFile(
    `No row of headings with ${needed} was found. Add one above the first row, naming each column.`,
    starts[0].line,
  );
}

/** The lines that were taken for a title, cut into cells as rows would be. */
export function recordsAbove(text: string, { offset: end, delimiter }: Header<string>) {
  return firstLines(text.slice(0, end)).map(({ line, offset }) => {
    const source = text.slice(offset, Math.min(offset + maxHeaderLength, end));
    return { line, cells: firstRecord(source, delimiter) };
  });
}

function firstLines(text: string) {
  const starts = [];
  let line = 1;
  let offset = 0;
  while (offset < text.length && starts.length < linesSearched) {
    const end = text.indexOf('\n', offset) + 1 || text.length;
    if (hasContent(text.slice(offset, end))) starts.push({ line, offset });
    line += 1;
    offset = end;
  }
  return starts;
}

function firstRecord(text: string, delimiter: string): string[] {
  try {
    return parse(text, { ...lenientCsv, delimiter, to: 1 })[0] ?? [];
  } catch {
    // A title need not be valid CSV.
    return [];
  }
}

function locate<Key>(headings: string[], keysByHeading: Map<string, Key>) {
  const positions = new Map<Key, number[]>();
  headings.forEach((heading, position) => {
    const key = keysByHeading.get(simplifyHeading(heading));
    if (key) positions.set(key, [...(positions.get(key) ?? []), position]);
  });
  return positions;
}
