function format(minorUnits: number, currency: string, decimals: number): string {
  const locale = currency === 'INR' ? 'en-IN' : 'en-US';
  const options = { style: 'currency', currency, minimumFractionDigits: decimals } as const;
  return (minorUnits / 100).toLocaleString(locale, options);
}

/** "₹99" or "₹49.50", for sentences. */
export const money = (minorUnits: number, currency: string) =>
  format(minorUnits, currency, minorUnits % 100 === 0 ? 0 : 2);

/** "₹99.00", for an invoice's columns. */
export const exactMoney = (minorUnits: number, currency: string) => format(minorUnits, currency, 2);

export const sumOf = (items: { amount: number }[]) =>
  items.reduce((sum, { amount }) => sum + amount, 0);
