/** "₹99.00", for sentences and documents. */
export function money(minorUnits: number, currency: string): string {
  const locale = currency === 'INR' ? 'en-IN' : 'en-US';
  return (minorUnits / 100).toLocaleString(locale, { style: 'currency', currency });
}

export const sumOf = (items: { amount: number }[]) =>
  items.reduce((sum, { amount }) => sum + amount, 0);
