import { z } from 'zod';
import { currencies } from './currencies';

export const currency = z.enum(currencies);

/** Paise, cents or pence. */
export const minorUnits = z.int().min(0).max(99_999_999);

/** Optional in a body; when it is there, it must be the caller's own. */
export const ownUserId = z.string().max(100).optional();

export const typedCouponCode = z
  .string()
  .trim()
  .toUpperCase()
  .min(1, 'Enter a coupon code.')
  .max(100);

export const reason = z
  .string()
  .trim()
  .min(1, 'Give a reason.')
  .max(200, 'Keep the reason under 200 characters.');

export const idParams = z.object({ id: z.uuid() });

export const listQuery = z.object({
  search: z.string().trim().max(254).default(''),
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
});
export type ListQuery = z.infer<typeof listQuery>;

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), pageCount: z.int() });
}
