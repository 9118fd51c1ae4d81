import { createHash } from 'node:crypto';

/** Each choice follows from the seed and its label alone, whatever order they are made in. */
export function createDice(seed: string) {
  const fraction = (label: string) =>
    createHash('sha256').update(`${seed} ${label}`).digest().readUInt32BE() / 2 ** 32;
  const between = (label: string, least: number, most: number) =>
    least + Math.floor(fraction(label) * (most - least + 1));

  return {
    between,
    pick: <Item>(label: string, items: Item[]) => items[between(label, 0, items.length - 1)],
    shuffle: <Item extends { name: string }>(items: Item[]) =>
      items.toSorted((one, other) => fraction(one.name) - fraction(other.name)),
  };
}

export type Dice = ReturnType<typeof createDice>;
