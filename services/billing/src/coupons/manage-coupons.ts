import type { ListQuery } from '@foothold/contracts';
import { AppError, holdsSearch, readPage } from '@foothold/service-kit';
import { In } from 'typeorm';
import type { BillingToolkit } from '../toolkit';
import { Coupon } from './coupon';
import { describeCoupon, siteDay } from './describe-coupon';

async function describeCoupons({ db, clock }: BillingToolkit, coupons: Coupon[]) {
  const today = await siteDay(db, clock.now());
  return coupons.map((coupon) => describeCoupon(coupon, today));
}

export async function listAllCoupons(toolkit: BillingToolkit) {
  const order = { createdAt: 'DESC', code: 'ASC' } as const;
  return describeCoupons(toolkit, await toolkit.db.manager.find(Coupon, { order }));
}

export async function listCoupons(toolkit: BillingToolkit, query: ListQuery) {
  const { db } = toolkit;
  const { items, pageCount } = await readPage(db, query, {
    sql: `SELECT id, created_at, code FROM coupons WHERE true`,
    searches: [holdsSearch('coupons')],
    order: 'created_at DESC, code',
    load: (ids) => db.manager.findBy(Coupon, { id: In(ids) }),
  });
  return { items: await describeCoupons(toolkit, items), pageCount };
}

export async function deactivateCoupon(toolkit: BillingToolkit, id: string) {
  const { manager } = toolkit.db;
  await manager.update(Coupon, id, { isActive: false });
  const [coupon] = await describeCoupons(toolkit, await manager.findBy(Coupon, { id }));
  if (!coupon) throw new AppError('NOT_FOUND', { message: 'There is no such coupon.' });
  return coupon;
}
