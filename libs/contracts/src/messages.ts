import type { z } from 'zod';
import { authMessages } from './auth';
import { billingMessages } from './billing';
import { certificatesMessages } from './certificates';
import { courseMessages } from './course';

export const messages = {
  ...authMessages,
  ...billingMessages,
  ...courseMessages,
  ...certificatesMessages,
};

export type MessageName = keyof typeof messages;

export type MessagePayload<Name extends MessageName> = z.output<(typeof messages)[Name]['payload']>;
