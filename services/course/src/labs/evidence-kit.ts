import { createCipheriv, createHash } from 'node:crypto';

export type EvidenceKit = ReturnType<typeof createEvidenceKit>;

// Without 0, 1, I, L and O, which are mistaken for each other.
const codeCharacters = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const twoDigits = (value: number, radix = 10) => value.toString(radix).padStart(2, '0');

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_item, index) => make(index));

/** `count` different results of `make`. */
function distinct<Item>(count: number, make: () => Item) {
  const items = new Set<Item>();
  for (let tries = 0; items.size < count; tries++) {
    if (tries > count * 1000) throw new Error(`There are not ${count} different values`);
    items.add(make());
  }
  return [...items];
}

/** The time of day `hh:mm`, from minutes after midnight. */
const time = (minutes: number) =>
  `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;

/** Rows as lines of text in even columns. */
function table(rows: (string | number)[][]) {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0]?.map((_cell, at) =>
    Math.max(...cells.map((row) => row[at]?.length ?? 0)),
  );
  const pad = (cell: string, column: number) => cell.padEnd(widths?.[column] ?? 0);
  return cells.map((row) => `${row.map(pad).join(' ').trimEnd()}\n`).join('');
}

/**
 * What a lab's `evidence.cjs` is given. A seed always gives the same values. They come from a
 * cipher, so those that a learner sees tell nothing of the seed or of another value.
 */
export function createEvidenceKit(seed: string) {
  const key = createHash('sha256').update(seed).digest();
  const stream = createCipheriv('aes-256-ctr', key, Buffer.alloc(16));
  const fraction = () => stream.update(Buffer.alloc(4)).readUInt32BE() / 2 ** 32;

  const int = (min: number, max: number) => min + Math.floor(fraction() * (max - min + 1));
  const pick = <Item>(items: ArrayLike<Item>) => items[int(0, items.length - 1)] as Item;
  const code = (length: number) => times(length, () => pick(codeCharacters)).join('');

  const shuffle = <Item>(items: Item[]) =>
    items
      .map((item) => ({ item, rank: fraction() }))
      .toSorted((a, b) => a.rank - b.rank)
      .map(({ item }) => item);

  /** Locally administered, so it belongs to no maker. */
  const mac = () => ['02', ...times(5, () => twoDigits(int(0, 255), 16))].join(':');

  return { int, pick, shuffle, code, mac, times, distinct, time, table };
}
