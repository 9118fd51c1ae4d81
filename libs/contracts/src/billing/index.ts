import { accessRoutes } from './access-routes';

export * from './access-routes';
export * from './errors';
export * from './messages';

export const billingRoutes = { ...accessRoutes };
