/**
 * ₹99, ₹4,999, $0.50: a whole amount has no decimals. The locale is fixed so that the server and
 * the browser agree, and every currency on sale has 100 minor units.
 */
export function formatMoney(minorUnits: number, currency: string): string {
  const locale = currency.toUpperCase() === 'INR' ? 'en-IN' : 'en-US';
  const decimals = minorUnits % 100 === 0 ? 0 : 2;
  return new Intl.NumberFormat(locale, {
    style: 'currency',
    currency,
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  }).format(minorUnits / 100);
}
