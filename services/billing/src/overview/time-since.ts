import { days, hours, minutes } from '../shared/time';

const units = [
  ['day', days(1)],
  ['hour', hours(1)],
  ['minute', minutes(1)],
] as const;

/** "3 days ago", or "just now". */
export function timeSince(moment: Date, now: Date): string {
  const elapsed = now.getTime() - moment.getTime();
  const [unit, length] = units.find(([, each]) => elapsed >= each) ?? [];
  if (!unit) return 'just now';
  return new Intl.RelativeTimeFormat('en').format(-Math.floor(elapsed / length), unit);
}
