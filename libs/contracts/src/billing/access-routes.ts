import { z } from 'zod';
import { defineRoutes } from '../route';
import { factVersion, userId } from '../shared-schemas';

export const accessFact = z.object({ userId, hasAccess: z.boolean(), version: factVersion });
export type AccessFact = z.infer<typeof accessFact>;

export const accessRoutes = defineRoutes({
  'GET /internal/billing/access/:userId': {
    summary: 'Whether a learner has the course; version 0 for one that billing has never seen',
    access: 'internal',
    params: z.object({ userId }),
    response: accessFact,
  },
});
