import { defineMessages } from '../message';
import { accessFact } from './access-routes';

export const billingMessages = defineMessages({
  'access.changed': { queues: ['course'], payload: accessFact },
});
