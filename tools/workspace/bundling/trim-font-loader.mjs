import subsetFont from 'subset-font';

export const raw = true;

const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

// A font's address picks one, as in `inter.woff2?english`. fonts.css gives the same ranges.
const characterSets = {
  '?english': `${range(0x20, 0x7e)}\u00a0£©·×é–—‘’“”•…€↑↓−`,
  '?accents': range(0xa1, 0x2ff),
};

/** Keeps one set of characters, and drops the weights and ligatures that no page uses. */
export default function trimFont(font) {
  const isVariable = this.resourcePath.includes('-wght-');
  return subsetFont(font, characterSets[this.resourceQuery], {
    keepFeatures: ['ccmp', 'kern', 'mark', 'mkmk', 'tnum'],
    variationAxes: isVariable ? { wght: { min: 400, max: 600 } } : undefined,
  });
}
