import { z } from 'zod';
import { defineRoutes } from '../route';
import { messageReply } from '../shared-schemas';
import { emailField, linkTokenField, newPasswordField, passwordField } from './account-fields';

export const passwordRoutes = defineRoutes({
  'POST /api/auth/forgot-password': {
    summary: 'Mail a password reset link, if the address has an account',
    access: 'public',
    body: z.object({ email: emailField() }),
    response: messageReply,
  },
  'POST /api/auth/reset-password': {
    summary: 'Set a password with a reset link, and end every session',
    access: 'public',
    body: z.object({ token: linkTokenField, newPassword: newPasswordField() }),
    response: messageReply,
  },
  'POST /api/auth/change-password': {
    summary: 'Change the password, and end every other session',
    access: 'learner',
    body: z.object({ currentPassword: passwordField(), newPassword: newPasswordField() }),
    response: messageReply,
  },
});
