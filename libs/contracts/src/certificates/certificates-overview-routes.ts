import { z } from 'zod';
import { periodQuery, trend } from '../period';
import { defineRoutes } from '../route';
import { standardRoutesOf } from '../standard-routes';

export const certificatesOverviewRoutes = defineRoutes({
  ...standardRoutesOf('certificates'),
  'GET /api/certificates/admin/figures': {
    summary: 'How many learners hold a valid certificate, and how many are new',
    access: 'admin',
    query: periodQuery,
    response: z.object({ holders: z.int(), issued: trend }),
  },
});
