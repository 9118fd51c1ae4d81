import { z } from 'zod';
import { defineMessages } from '../message';
import { accessFact } from './access-routes';

export const billingMessages = defineMessages({
  'access.changed': { queues: ['course'], payload: accessFact },
  'invoice.issued': { queues: ['billing'], payload: z.object({ invoiceId: z.uuid() }) },
});
