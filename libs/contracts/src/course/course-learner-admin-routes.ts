import { defineRoutes } from '../route';

export const courseLearnerAdminRoutes = defineRoutes({});
