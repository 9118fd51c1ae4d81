import { randomInt } from 'node:crypto';
import type { RoutePart } from '@foothold/contracts';
import { AppError, queryRows } from '@foothold/service-kit';
import type { BillingToolkit } from '../toolkit';
import { Coupon } from './coupon';
import { describeCoupon, siteDay } from './describe-coupon';

type NewCoupon = RoutePart<'POST /api/coupons/create', 'body'>;
type NewBatch = RoutePart<'POST /api/billing/admin/coupon-batches', 'body'>;
type Terms = Pick<NewCoupon, 'discountPercent' | 'maxUses' | 'expiresOn'>;

// No 0, O, 1, I or L: people copy these codes from paper.
const codeCharacters = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

const randomText = () =>
  Array.from({ length: 10 }, () => codeCharacters[randomInt(codeCharacters.length)]).join('');

/** Returns the codes that were not already taken. */
async function insertCoupons({ db, clock }: BillingToolkit, codes: string[], terms: Terms) {
  const { discountPercent, maxUses, expiresOn } = terms;
  if (expiresOn && expiresOn < (await siteDay(db, clock.now()))) {
    throw new AppError('BAD_INPUT', { message: 'The last day has already passed.' });
  }
  const rows = await queryRows<{ code: string }>(
    db,
    `INSERT INTO coupons (code, discount_percent, max_uses, expires_on, created_at)
     SELECT unnest($1::text[]), $2, $3, $4, $5 ON CONFLICT DO NOTHING RETURNING code`,
    [codes, discountPercent, maxUses, expiresOn, clock.now()],
  );
  return rows.map(({ code }) => code);
}

export async function createCoupon(toolkit: BillingToolkit, input: NewCoupon) {
  const { db, clock } = toolkit;
  const maxUses = input.singleUse ? 1 : input.maxUses;
  const [code] = await insertCoupons(toolkit, [input.code], { ...input, maxUses });
  if (!code) throw new AppError('COUPON_EXISTS');

  const coupon = await db.manager.findOneByOrFail(Coupon, { code });
  return describeCoupon(coupon, await siteDay(db, clock.now()));
}

export async function createBatch(toolkit: BillingToolkit, { prefix, count, ...terms }: NewBatch) {
  const codes = Array.from({ length: count }, () => `${prefix}-${randomText()}`);
  return { codes: await insertCoupons(toolkit, codes, { ...terms, maxUses: 1 }) };
}
