import type { AuthService } from '../settings';
import { receiveContactMessage } from './receive-contact-message';

export function contactRoutes(service: AuthService) {
  service.route('POST /api/contact', async ({ body, clientAddress }) => {
    await receiveContactMessage(service, body, clientAddress);
    return { success: true as const };
  });
}
