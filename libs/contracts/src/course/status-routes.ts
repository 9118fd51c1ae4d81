import { z } from 'zod';
import { defineRoutes } from '../route';
import { myDataRoute, userId } from '../shared-schemas';

const purchaseStatus = z.object({ hasPurchased: z.boolean() });

export const statusRoutes = defineRoutes({
  'GET /api/user/status': {
    summary: 'Whether the caller has the course',
    access: 'learner',
    response: purchaseStatus.extend({ name: z.string() }),
  },
  'GET /api/user/status/:userId': {
    summary: 'Whether the caller has the course, asked by id',
    access: 'learner',
    params: z.object({ userId: z.string() }),
    response: purchaseStatus,
  },
  'GET /api/course/my-data': myDataRoute,
  'GET /internal/course/status/:userId': {
    summary: 'Whether a learner has the course',
    access: 'internal',
    params: z.object({ userId }),
    response: purchaseStatus,
  },
});
