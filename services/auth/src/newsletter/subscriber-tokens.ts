import { AppError, isSameSecret } from '@foothold/service-kit';
import type { AuthSettings } from '../settings';
import { keyedHash } from '../shared/tokens';

type Action = 'confirm' | 'unsubscribe';

/** Signed rather than stored, so that every later mail can carry the same unsubscribe link. */
export function subscriberToken(settings: AuthSettings, action: Action, id: string): string {
  return `${id}.${keyedHash(settings, `newsletter-${action}`, id)}`;
}

export function subscriberIdOf(settings: AuthSettings, action: Action, token: string): string {
  const [id = ''] = token.split('.');
  if (isSameSecret(token, subscriberToken(settings, action, id))) return id;
  throw new AppError('BAD_INPUT', { message: 'This link is not valid. Is part of it missing?' });
}
