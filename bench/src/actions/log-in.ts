import { waitUntil } from '@foothold/machine';
import { z } from 'zod';
import type { Learner } from '../population/learner-at';
import type { Site } from '../site/site';

const inbox = z.array(z.object({ text: z.string() }));
const mailTimeoutMs = 30_000;

async function findCode(site: Site, to: string) {
  const response = await site.send('GET /sandbox/api/mail', { query: { to } });
  const [mail] = inbox.parse(await response.json());
  return mail?.text.match(/\b\d{6}\b/)?.[0];
}

/** The whole of a login: the password, the mailed code and a new session. */
export async function logIn(site: Site, { email, password }: Learner) {
  await site.call('POST /api/login/initiate', { body: { email, password } });

  let otp: string | undefined;
  await waitUntil(async () => {
    otp = await findCode(site, email);
    return otp !== undefined;
  }, mailTimeoutMs);
  await site.call('POST /api/login/verify-otp', { body: { email, otp } });
}
