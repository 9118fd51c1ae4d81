import { defineRoutes } from '../route';

export const inboxRoutes = defineRoutes({});
