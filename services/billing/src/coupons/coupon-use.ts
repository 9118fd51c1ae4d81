import type { ErrorCode } from '@foothold/contracts';
import { queryRows } from '@foothold/service-kit';
import { IsNull, MoreThan, Not, type EntityManager } from 'typeorm';
import { Order, orderLifetime } from '../orders/order';
import { after, hours } from '../shared/time';
import type { Coupon } from './coupon';
import { couponState, siteDay } from './describe-coupon';

export interface Claim {
  userId: string;
  now: Date;
}

const longestHold = hours(1);

const problemOfState = {
  deactivated: 'COUPON_NOT_FOUND',
  expired: 'COUPON_EXPIRED',
  'used-up': 'COUPON_USED_UP',
} as const;

/** Why this learner cannot use a coupon now. The answer lasts only while the coupon is locked. */
export async function couponProblem(
  db: EntityManager,
  coupon: Coupon,
  { userId, now }: Claim,
): Promise<ErrorCode | undefined> {
  const state = couponState(coupon, await siteDay(db, now));
  if (state !== 'active') return problemOfState[state];
  if (await hasSpentCoupon(db, userId, coupon.code)) return 'COUPON_USED_UP';
  if (coupon.maxUses === null) return undefined;

  const heldByOthers = await db.countBy(Order, {
    couponCode: coupon.code,
    status: 'open',
    userId: Not(userId),
    couponHeldUntil: MoreThan(now),
  });
  return coupon.useCount + heldByOthers >= coupon.maxUses ? 'COUPON_HELD' : undefined;
}

export function hasSpentCoupon(db: EntityManager, userId: string, couponCode: string) {
  return db.existsBy(Order, { userId, couponCode, paidAt: Not(IsNull()) });
}

/** A new order renews a hold, but never past an hour from the learner's first with that coupon. */
export async function holdUntil(tx: EntityManager, couponCode: string, { userId, now }: Claim) {
  const first = await tx.findOne(Order, {
    where: { userId, couponCode, providerOrderId: Not(IsNull()) },
    order: { createdAt: 'ASC' },
  });
  const limit = after(first?.createdAt ?? now, longestHold);
  const lapse = after(now, orderLifetime);
  return lapse < limit ? lapse : limit;
}

export async function spendCoupon(tx: EntityManager, code: string) {
  const [coupon] = await queryRows<{ isOverused: boolean | null }>(
    tx,
    `UPDATE coupons SET use_count = use_count + 1 WHERE code = $1
     RETURNING use_count > max_uses AS "isOverused"`,
    [code],
  );
  return { isOverused: coupon?.isOverused ?? false };
}
