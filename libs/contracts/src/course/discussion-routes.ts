import { defineRoutes } from '../route';

export const discussionRoutes = defineRoutes({});
