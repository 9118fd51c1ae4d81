import { defineRoutes } from '../route';

export const learnerAdminRoutes = defineRoutes({});
