import { z } from 'zod';
import { defineMessages } from '../message';
import { changeKind } from './history-routes';

export const certificatesMessages = defineMessages({
  'certificate.changed': {
    queues: ['certificates'],
    payload: z.object({ certId: z.string(), kind: z.enum(['issued', ...changeKind.options]) }),
  },
});
