/** "₹1.2L" or "$4.5K", for an axis. */
export function formatShortMoney(minorUnits: number, currency: string): string {
  const locale = currency === 'INR' ? 'en-IN' : 'en-US';
  const amount = minorUnits / 100;
  // Some browsers shorten an Indian thousand to "T", which reads as a trillion.
  const notation = Math.abs(amount) < 100_000 ? 'standard' : 'compact';
  return amount.toLocaleString(locale, {
    style: 'currency',
    currency,
    notation,
    minimumFractionDigits: 0,
    maximumFractionDigits: 2,
  });
}

export type Step = 'day' | 'month';

/** "5 Mar" or "Mar 2027". The day is already the site's own, so no time zone may move it. */
export function formatStep(firstDay: string, step: Step): string {
  return new Date(firstDay).toLocaleDateString('en-GB', {
    timeZone: 'UTC',
    month: 'short',
    ...(step === 'day' ? { day: 'numeric' } : { year: 'numeric' }),
  });
}

/** Rounding never turns "some" into 0% or "nearly all" into 100%. */
export function formatShare(part: number, whole: number): string {
  const percent = Math.round((part / whole) * 100);
  if (percent === 0 && part > 0) return 'under 1%';
  return `${percent === 100 && part < whole ? 99 : percent}%`;
}
