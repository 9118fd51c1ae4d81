import { accessRoutes } from './access-routes';
import { checkoutRoutes } from './checkout-routes';
import { priceRoutes } from './price-routes';

export * from './access-routes';
export * from './currencies';
export * from './errors';
export * from './messages';
export * from './price-routes';

export const billingRoutes = { ...accessRoutes, ...checkoutRoutes, ...priceRoutes };
