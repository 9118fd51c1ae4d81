export const seconds = (count: number) => count * 1000;
export const minutes = (count: number) => seconds(count * 60);
export const hours = (count: number) => minutes(count * 60);
export const days = (count: number) => hours(count * 24);

export const after = (moment: Date, milliseconds: number) =>
  new Date(moment.getTime() + milliseconds);

/** The calendar day, as YYYY-MM-DD, that it is in a time zone. */
export function dayIn(timeZone: string, moment: Date): string {
  // Swedish is the locale whose dates are written in ISO order.
  return moment.toLocaleDateString('sv-SE', { timeZone });
}
