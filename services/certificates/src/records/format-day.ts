const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

export function datePart(moment: Date, timeZone: string, part: Intl.DateTimeFormatOptions): string {
  return moment.toLocaleDateString('en-US', { ...part, timeZone });
}

/** `1st April 2027`. */
export function formatDay(moment: Date, timeZone: string): string {
  const day = Number(datePart(moment, timeZone, { day: 'numeric' }));
  const monthAndYear = datePart(moment, timeZone, { month: 'long', year: 'numeric' });
  return `${day}${suffixes[ordinals.select(day)] ?? 'th'} ${monthAndYear}`;
}
