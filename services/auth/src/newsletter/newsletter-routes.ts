import type { AuthService } from '../settings';
import { confirmSubscription, subscribe, unsubscribe } from './subscriptions';

export function newsletterRoutes(service: AuthService) {
  service.route('POST /api/newsletter', async ({ body, clientAddress }) => {
    await subscribe(service, { ...body, clientAddress });
    return { success: true as const };
  });

  service.route('POST /api/auth/newsletter/confirm', async ({ body }) => {
    await confirmSubscription(service, body.token);
    return { success: true as const };
  });

  service.route('POST /api/auth/newsletter/unsubscribe', async ({ query }) => {
    await unsubscribe(service, query.token);
    return { success: true as const };
  });

  // Mail scanners open every link, so opening one changes nothing.
  service.route('GET /api/auth/newsletter/unsubscribe', ({ query, reply }) =>
    reply.redirect(`/newsletter/unsubscribe?${new URLSearchParams(query).toString()}`),
  );
}
