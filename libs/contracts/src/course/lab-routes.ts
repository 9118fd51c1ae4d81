import { defineRoutes } from '../route';

export const labRoutes = defineRoutes({});
