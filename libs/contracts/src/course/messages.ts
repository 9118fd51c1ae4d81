import { z } from 'zod';
import { defineMessages } from '../message';
import { factVersion, timestamp, userId } from '../shared-schemas';
import { siteIdentity } from './site-identity';

export const courseMessages = defineMessages({
  'exam.passed': {
    queues: ['certificates'],
    payload: z.object({
      userId,
      attemptId: z.uuid(),
      name: z.string(),
      email: z.string(),
      passedAt: timestamp,
    }),
  },
  'site.changed': {
    queues: ['auth', 'billing', 'course', 'certificates'],
    payload: z.object({ identity: siteIdentity, version: factVersion }),
  },
});
