import { defineRoutes } from '../route';

export const questionAdminRoutes = defineRoutes({});
