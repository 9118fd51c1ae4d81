import { accessRoutes } from './access-routes';
import { cartRoutes } from './cart-routes';
import { checkoutRoutes } from './checkout-routes';
import { couponRoutes } from './coupon-routes';
import { orderRoutes } from './order-routes';
import { priceRoutes } from './price-routes';

export * from './access-routes';
export * from './cart-routes';
export * from './coupon-routes';
export * from './currencies';
export * from './errors';
export type { ListQuery } from './fields';
export * from './gst-states';
export * from './messages';
export * from './order-routes';
export * from './price-routes';

export const billingRoutes = {
  ...accessRoutes,
  ...cartRoutes,
  ...checkoutRoutes,
  ...couponRoutes,
  ...orderRoutes,
  ...priceRoutes,
};
