import { defineRoutes } from '../route';

export const tutorRoutes = defineRoutes({});
