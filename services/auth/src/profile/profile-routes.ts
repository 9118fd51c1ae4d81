import { done } from '@foothold/service-kit';
import { sessionCookie } from '../sessions/session-cookie';
import type { AuthService } from '../settings';
import { deleteAccount } from './delete-account';
import { exportOwnData } from './export-own-data';
import { changeName, readProfile } from './own-profile';

export function profileRoutes(service: AuthService) {
  service.route('GET /api/protected', async ({ user }) => ({
    user: await readProfile(service, user),
  }));

  service.route('PATCH /api/auth/profile', ({ user, body }) =>
    changeName(service, user, body.name),
  );

  service.route('GET /api/auth/my-data', ({ user }) => exportOwnData(service, user));

  service.route('POST /api/auth/delete-account', async ({ user, body, reply }) => {
    await deleteAccount(service, user, body);
    sessionCookie(service.settings).clear(reply);
    return done();
  });
}
