import { certificateRoutes } from './certificate-routes';

export * from './certificate-routes';
export * from './errors';
export * from './messages';

export const certificatesRoutes = { ...certificateRoutes };
