import { z } from 'zod';
import { defineMessages } from '../message';
import { accessFact } from './access-routes';

export const billingMessages = defineMessages({
  'access.changed': { queues: ['course'], payload: accessFact },
  'access.imported': { queues: ['course'], payload: z.object({ facts: z.array(accessFact) }) },
  'invoice.issued': { queues: ['billing'], payload: z.object({ invoiceId: z.uuid() }) },
});
