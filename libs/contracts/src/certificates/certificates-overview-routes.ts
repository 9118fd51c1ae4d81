import { defineRoutes } from '../route';

export const certificatesOverviewRoutes = defineRoutes({});
