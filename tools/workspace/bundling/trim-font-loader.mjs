import subsetFont from 'subset-font';

export const raw = true;

// Every character that the Latin files hold comes before this one.
const endOfRange = 0x2300;
const characters = String.fromCodePoint(...Array(endOfRange).keys());

/** Drops the weights and ligatures that no page uses, which are half of the fonts' bytes. */
export default function trimFont(font) {
  const isVariable = this.resourcePath.includes('-wght-');
  return subsetFont(font, characters, {
    keepFeatures: ['ccmp', 'kern', 'mark', 'mkmk', 'tnum'],
    variationAxes: isVariable ? { wght: { min: 400, max: 600 } } : undefined,
  });
}
