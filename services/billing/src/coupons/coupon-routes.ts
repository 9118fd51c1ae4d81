import type { BillingService } from '../toolkit';
import { createBatch, createCoupon } from './create-coupons';
import { deactivateCoupon, listAllCoupons, listCoupons } from './manage-coupons';

export function couponRoutes(service: BillingService) {
  service.route('GET /api/coupons', () => listAllCoupons(service));
  service.route('GET /api/billing/admin/coupons', ({ query }) => listCoupons(service, query));
  service.route('POST /api/coupons/create', ({ body }) => createCoupon(service, body));
  service.route('POST /api/billing/admin/coupon-batches', ({ body }) => createBatch(service, body));
  service.route('PATCH /api/coupons/:id/deactivate', ({ params }) =>
    deactivateCoupon(service, params.id),
  );
}
