import type { ListQuery } from '@foothold/contracts';
import { AppError, containing, pageCountOf, rowsOfPage } from '@foothold/service-kit';
import { ILike, type FindManyOptions } from 'typeorm';
import type { BillingToolkit } from '../toolkit';
import { Coupon } from './coupon';
import { describeCoupon, siteDay } from './describe-coupon';

async function findCoupons({ db, clock }: BillingToolkit, options: FindManyOptions<Coupon>) {
  const order = { createdAt: 'DESC', code: 'ASC' } as const;
  const coupons = await db.manager.find(Coupon, { order, ...options });
  const today = await siteDay(db, clock.now());
  return coupons.map((coupon) => describeCoupon(coupon, today));
}

export const listAllCoupons = (toolkit: BillingToolkit) => findCoupons(toolkit, {});

export async function listCoupons(toolkit: BillingToolkit, { search, page }: ListQuery) {
  const where = { code: ILike(containing(search)) };
  return {
    items: await findCoupons(toolkit, { where, ...rowsOfPage(page) }),
    pageCount: pageCountOf(await toolkit.db.manager.countBy(Coupon, where)),
  };
}

export async function deactivateCoupon(toolkit: BillingToolkit, id: string) {
  await toolkit.db.manager.update(Coupon, id, { isActive: false });
  const [coupon] = await findCoupons(toolkit, { where: { id } });
  if (!coupon) throw new AppError('NOT_FOUND', { message: 'There is no such coupon.' });
  return coupon;
}
