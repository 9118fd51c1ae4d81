import { createHash, createHmac, randomBytes } from 'node:crypto';
import { deriveKey } from '@foothold/service-kit';
import type { AuthSettings } from '../settings';

/** The secret of a cookie or a link. */
export function newToken(): string {
  return randomBytes(32).toString('hex');
}

/** What the database keeps of a token. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** For text short enough to guess: without the key, a copy of the database cannot test guesses. */
export function keyedHash({ INTERNAL_SECRET }: AuthSettings, purpose: string, text: string) {
  return createHmac('sha256', deriveKey(INTERNAL_SECRET, purpose)).update(text).digest('hex');
}
