import { randomBytes } from 'node:crypto';
import type { AuthSettings } from '../settings';
import { keyedHash } from '../shared/tokens';

export function newRecoveryCodes(): string[] {
  const group = () => randomBytes(3).toString('hex');
  return Array.from({ length: 10 }, () => `${group()}-${group()}`);
}

/** Forgives the case, the dash and spaces, which people copy loosely from paper. */
export function hashRecoveryCode(settings: AuthSettings, code: string): string {
  return keyedHash(settings, 'recovery-codes', code.toLowerCase().replace(/[\s-]/g, ''));
}
