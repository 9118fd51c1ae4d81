import { defineRoutes } from '../route';
import { standardRoutesOf } from '../standard-routes';

export const certificatesOverviewRoutes = defineRoutes({
  ...standardRoutesOf('certificates'),
});
