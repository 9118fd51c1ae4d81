import { defineRoutes } from '../route';

export const courseOverviewRoutes = defineRoutes({});
