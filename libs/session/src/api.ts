import { hasErrorCode, send, type Api, type UntypedInput } from '@foothold/api-client';
import { session } from './session';

async function sendAsUser(key: string, input: UntypedInput = {}): Promise<unknown> {
  if (input.token) return send(key, input);

  const token = await session.token();
  try {
    return await send(key, { ...input, token });
  } catch (error) {
    // The token can lapse unnoticed while a phone sleeps.
    if (!hasErrorCode(error, 'LOGIN_REQUIRED')) throw error;
    return send(key, { ...input, token: await session.renewToken() });
  }
}

/** Calls a route as the person who is logged in, or with the `token` given. */
export const api = sendAsUser as Api<'learner' | 'buyer' | 'member' | 'examinee' | 'admin'>;
