import { z } from 'zod';
import { defineRoutes } from '../route';
import { userId } from '../shared-schemas';
import { emailField } from './account-fields';
import { userFact } from './messages';

export const recoveryRoutes = defineRoutes({
  'POST /internal/auth/recovered-accounts': {
    summary: "The account of a buyer in a provider's records, made again if a restore lost it",
    access: 'internal',
    body: z.object({ userId, email: emailField(), name: z.string() }),
    response: userFact,
  },
});
