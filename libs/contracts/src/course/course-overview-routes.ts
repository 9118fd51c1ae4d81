import { defineRoutes } from '../route';
import { standardRoutesOf } from '../standard-routes';

export const courseOverviewRoutes = defineRoutes({
  ...standardRoutesOf('course'),
});
