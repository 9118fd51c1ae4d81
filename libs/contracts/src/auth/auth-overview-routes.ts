import { defineRoutes } from '../route';

export const authOverviewRoutes = defineRoutes({});
