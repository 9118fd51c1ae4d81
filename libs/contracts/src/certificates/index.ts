import { badgeRoutes } from './badge-routes';
import { certificateRoutes } from './certificate-routes';
import { historyRoutes } from './history-routes';

export * from './certificate-routes';
export * from './errors';
export * from './history-routes';
export * from './messages';

export const certificatesRoutes = { ...certificateRoutes, ...historyRoutes, ...badgeRoutes };
