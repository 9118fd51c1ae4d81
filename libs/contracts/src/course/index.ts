import { statusRoutes } from './status-routes';

export * from './errors';
export * from './messages';
export * from './site-identity';

export const courseRoutes = { ...statusRoutes };
