import type { FastifyReply, FastifyRequest } from 'fastify';
import type { AuthSettings } from '../settings';

/** A cookie that scripts cannot read and other sites cannot send. */
export function defineCookie(
  { PUBLIC_URL }: AuthSettings,
  { name, path, lifeDays }: { name: string; path: string; lifeDays: number },
) {
  const { port, protocol } = new URL(PUBLIC_URL);
  // Browsers share cookies between the ports of a host, where other copies of the site may run.
  const fullName = ['foothold', name, port].filter(Boolean).join('_');
  const options = {
    path,
    httpOnly: true,
    sameSite: 'strict',
    secure: protocol === 'https:',
  } as const;

  return {
    read: (request: FastifyRequest) => request.cookies[fullName] || undefined,
    set(reply: FastifyReply, value: string) {
      reply.setCookie(fullName, value, { ...options, maxAge: lifeDays * 24 * 3600 });
    },
    clear(reply: FastifyReply) {
      if (fullName in reply.request.cookies) reply.clearCookie(fullName, options);
    },
  };
}
