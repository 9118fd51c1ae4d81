const symbols: Partial<Record<string, string>> = { INR: '₹', USD: '$', GBP: '£', EUR: '€' };

// Where the commas go: 12,34,567 in India, and 1,234,567 elsewhere.
const indianGroups = /\B(?=(\d{2})*\d{3}$)/g;
const thousands = /\B(?=(\d{3})+$)/g;

/**
 * ₹99, ₹4,999, $0.50: a whole amount has no decimals, and every currency on sale has 100 minor
 * units. `Intl` writes the same, but loading its tables is the landing page's longest task.
 */
export function formatMoney(minorUnits: number, currency: string): string {
  const code = currency.toUpperCase();
  const [whole = '', fraction] = (Math.abs(minorUnits) / 100).toFixed(2).split('.');
  const grouped = whole.replace(code === 'INR' ? indianGroups : thousands, ',');
  const amount = fraction === '00' ? grouped : `${grouped}.${fraction}`;
  return `${minorUnits < 0 ? '-' : ''}${symbols[code] ?? `${code} `}${amount}`;
}
