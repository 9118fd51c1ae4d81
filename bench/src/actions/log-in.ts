import type { Learner } from '../population/learner-at';
import { mailedCode } from '../site/mailed-code';
import type { Site } from '../site/site';

/** The whole of a login: the password, the mailed code and a new session. */
export async function logIn(site: Site, { email, password }: Learner) {
  await site.call('POST /api/login/initiate', { body: { email, password } });
  const otp = await mailedCode(site, email);
  await site.call('POST /api/login/verify-otp', { body: { email, otp } });
}
