export * from './errors';
export * from './messages';

export const certificatesRoutes = {};
