import { z } from 'zod';
import { defineRoutes } from '../route';
import { idParams, listQuery, pageOf, timestamp } from '../shared-schemas';
import { typedCouponCode } from './fields';

const percentHelp = 'The discount must be a whole number from 1 to 100.';
const countHelp = 'A batch holds 1 to 1,000 codes.';
const usesHelp = 'The cap on uses must be a whole number from 1 to 1,000,000.';

const codeText = (longest: number) =>
  typedCouponCode.regex(
    new RegExp(`^[A-Z0-9_-]{1,${longest}}$`),
    `Use up to ${longest} letters, digits, hyphens and underscores.`,
  );

const terms = z.object({
  // An HTML form sends its number as text.
  discountPercent: z.preprocess(
    (value: number | string) => (typeof value === 'string' ? Number(value) : value),
    z.int(percentHelp).min(1, percentHelp).max(100, percentHelp),
  ),
  /** The last day on which it works, in the site's time zone. */
  expiresOn: z.iso.date('Give the last day as YYYY-MM-DD.').nullish(),
});

const coupon = z.object({
  _id: z.uuid(),
  code: z.string(),
  discountPercent: z.int(),
  singleUse: z.boolean(),
  isActive: z.boolean(),
  maxUses: z.int().nullable(),
  useCount: z.int(),
  expiresOn: z.iso.date().nullable(),
  state: z.enum(['active', 'deactivated', 'expired', 'used-up']),
  createdAt: timestamp,
});
export type CouponView = z.infer<typeof coupon>;

export const couponRoutes = defineRoutes({
  'GET /api/coupons': {
    summary: 'Every coupon, newest first',
    access: 'admin',
    response: z.array(coupon),
  },
  'GET /api/billing/admin/coupons': {
    summary: 'One page of the coupons whose code contains the search',
    access: 'admin',
    query: listQuery,
    response: pageOf(coupon),
  },
  'POST /api/coupons/create': {
    summary: 'Create a coupon; single use means one redemption in all',
    access: 'admin',
    body: terms.extend({
      code: codeText(40),
      singleUse: z.boolean().default(false),
      maxUses: z.int(usesHelp).min(1, usesHelp).max(1_000_000, usesHelp).nullish(),
    }),
    response: coupon,
  },
  'POST /api/billing/admin/coupon-batches': {
    summary: 'Create single-use coupons with random codes',
    access: 'admin',
    body: terms.extend({
      prefix: codeText(20),
      count: z.int(countHelp).min(1, countHelp).max(1000, countHelp),
    }),
    response: z.object({ codes: z.array(z.string()) }),
  },
  'PATCH /api/coupons/:id/deactivate': {
    summary: 'Stop a coupon; an order that is already open keeps its discount',
    access: 'admin',
    params: idParams,
    response: coupon,
  },
});
