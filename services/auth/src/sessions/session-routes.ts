import { done } from '@foothold/service-kit';
import type { AuthService } from '../settings';
import { exchangeCookie } from './exchange-cookie';
import { endOtherSessions, endSession, listSessions, logOut } from './own-sessions';
import { sessionCookie } from './session-cookie';

export function sessionRoutes(service: AuthService) {
  const cookie = sessionCookie(service.settings);

  service.route('POST /api/auth/token', async ({ request, reply, clientAddress }) => {
    const secret = cookie.read(request) ?? '';
    const token = await exchangeCookie(service, { secret, clientAddress });
    cookie.set(reply, secret);
    return token;
  });

  service.route('POST /api/auth/logout', async ({ request, reply }) => {
    await logOut(service, cookie.read(request) ?? '');
    cookie.clear(reply);
    return done();
  });

  service.route('GET /api/auth/sessions', async ({ user }) => ({
    items: await listSessions(service, user),
  }));

  service.route('DELETE /api/auth/sessions/:id', ({ user, params }) =>
    done(endSession(service, user, params.id)),
  );

  service.route('POST /api/auth/sessions/end-others', ({ user }) =>
    done(endOtherSessions(service.db.manager, user)),
  );
}
