import { watchPeriod, type Order } from '../orders/order';
import { after, hours, minutes, seconds } from '../shared/time';

export const retryDelay = minutes(2);

export function isWatched(order: Order, now: Date): boolean {
  return now < after(order.createdAt, watchPeriod);
}

/** Often while the buyer may be waiting, then ever more rarely. */
export function nextCheckAt(order: Order, now: Date): Date | null {
  if (!isWatched(order, now)) return null;
  if (order.paidAt) return after(now, hours(12));

  const age = now.getTime() - order.createdAt.getTime();
  return after(now, Math.min(Math.max(age / 5, seconds(10)), hours(2)));
}
