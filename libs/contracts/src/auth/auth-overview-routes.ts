import { defineRoutes } from '../route';
import { standardRoutesOf } from '../standard-routes';

export const authOverviewRoutes = defineRoutes({
  ...standardRoutesOf('auth'),
});
