import { defineRoutes } from '../route';

export const billingOverviewRoutes = defineRoutes({});
