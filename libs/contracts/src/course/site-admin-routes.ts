import { defineRoutes } from '../route';

export const siteAdminRoutes = defineRoutes({});
