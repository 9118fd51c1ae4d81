import { defineRoutes } from '../route';

export const curriculumAdminRoutes = defineRoutes({});
