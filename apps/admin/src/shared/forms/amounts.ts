/** Minor units as they are typed: 9950 is "99.50". */
export const amountText = (minorUnits: number) => (minorUnits / 100).toFixed(2).replace('.00', '');

export const minorUnitsOf = (text: string) => Math.round(Number(text) * 100);

/** For `register`. A comma is refused, since it could mean thousands or decimals. */
export const amountRules = {
  validate: (text: string) =>
    /^\d{1,6}(\.\d{1,2})?$/.test(text.trim()) || 'Enter an amount, such as 99 or 99.50.',
};
