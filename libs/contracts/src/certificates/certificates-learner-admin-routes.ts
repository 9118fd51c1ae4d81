import { defineRoutes } from '../route';

export const certificatesLearnerAdminRoutes = defineRoutes({});
