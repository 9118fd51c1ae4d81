import { defineRoutes } from '../route';

export const videoAdminRoutes = defineRoutes({});
