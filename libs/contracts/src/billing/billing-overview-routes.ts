import { defineRoutes } from '../route';
import { standardRoutesOf } from '../standard-routes';

export const billingOverviewRoutes = defineRoutes({
  ...standardRoutesOf('billing'),
});
