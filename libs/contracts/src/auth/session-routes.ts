import { z } from 'zod';
import { defineRoutes } from '../route';
import { okReply, role, userId } from '../shared-schemas';

export const tokenReply = z.object({
  token: z.string(),
  expiresInSeconds: z.int(),
  userId,
  name: z.string(),
  email: z.string(),
  role,
});
export type TokenReply = z.infer<typeof tokenReply>;

export const loginReply = tokenReply.extend({ hasPurchased: z.boolean() });
export type LoginReply = z.infer<typeof loginReply>;

export const sessionRoutes = defineRoutes({
  'POST /api/auth/token': {
    summary: 'Exchange the session cookie for a five-minute bearer token',
    access: 'public',
    response: tokenReply,
  },
  'POST /api/auth/logout': {
    summary: 'End the session of the cookie',
    access: 'public',
    response: okReply,
  },
});
