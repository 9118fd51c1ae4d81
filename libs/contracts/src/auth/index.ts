import { sessionRoutes } from './session-routes';

export * from './errors';
export * from './messages';
export * from './session-routes';

export const authRoutes = { ...sessionRoutes };
