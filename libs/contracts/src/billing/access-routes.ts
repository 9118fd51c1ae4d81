import { z } from 'zod';
import { defineRoutes } from '../route';
import { factVersion, listQuery, pageOf, timestamp, userId } from '../shared-schemas';
import { reason } from './fields';

export const accessFact = z.object({ userId, hasAccess: z.boolean(), version: factVersion });
export type AccessFact = z.infer<typeof accessFact>;

export const learnerAccess = z.object({
  userId,
  name: z.string(),
  email: z.string(),
  hasAccess: z.boolean(),
  hasPaid: z.boolean(),
  /** The last time that access was given without a payment, or taken back. */
  grant: z
    .object({ isStanding: z.boolean(), reason: z.string(), by: z.string(), at: timestamp })
    .nullable(),
});
export type LearnerAccess = z.infer<typeof learnerAccess>;

const byHand = {
  access: 'admin',
  params: z.object({ userId }),
  body: z.object({ reason }),
  response: accessFact,
} as const;

export const accessRoutes = defineRoutes({
  'GET /internal/billing/access/:userId': {
    summary: 'Whether a learner has the course; version 0 for one that billing has never seen',
    access: 'internal',
    params: z.object({ userId }),
    response: accessFact,
  },
  'POST /internal/billing/buyers': {
    summary: 'Those who have the course, in order of id; ask again after the last until none come',
    access: 'internal',
    body: z.object({
      /** Only these are looked at. */
      userIds: z.array(userId).max(1000).optional(),
      after: userId.optional(),
    }),
    response: z.object({ userIds: z.array(userId) }),
  },
  'GET /api/billing/admin/access': {
    summary: 'Learners by name or email address, and why each has the course',
    access: 'admin',
    query: listQuery,
    response: pageOf(learnerAccess),
  },
  'POST /api/billing/admin/access/:userId/grant': {
    summary: 'Give a learner the course without a payment',
    ...byHand,
  },
  'POST /api/billing/admin/access/:userId/withdraw': {
    summary: 'End a grant or a free enrolment; paid access ends only with a refund',
    ...byHand,
  },
});
