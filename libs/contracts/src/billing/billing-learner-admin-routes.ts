import { defineRoutes } from '../route';

export const billingLearnerAdminRoutes = defineRoutes({});
