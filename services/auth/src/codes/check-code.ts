import { codeLifeMinutes } from '@foothold/contracts';
import { AppError, queryRows } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';
import { lockEmail } from '../accounts/lock-email';
import type { AuthToolkit } from '../settings';
import { emailLimits } from '../shared/limits';
import { shift } from '../shared/shift';
import { hashToken } from '../shared/tokens';
import { CodeAttempt, type CodePurpose } from './code-attempt';
import { hashCode } from './hash-code';

export interface CodeInput {
  email: string;
  otp: string;
  attemptToken: string | undefined;
}

const triesPerCode = 5;

/**
 * Finds the attempt that a code finishes, or counts a wrong try. A browser's cookie narrows the
 * search to its own attempt. The code stays good until `spendCode`.
 */
export async function checkCode(toolkit: AuthToolkit, purpose: CodePurpose, input: CodeInput) {
  const { db, clock, settings, countTry } = toolkit;
  const { email, otp, attemptToken } = input;

  const attempts = await db.manager.findBy(CodeAttempt, { email, purpose });
  const own = attemptToken && attempts.find(({ id }) => id === hashToken(attemptToken));
  const sentAfter = shift(clock.now(), { minutes: -codeLifeMinutes });
  const candidates = (own ? [own] : attempts).filter(({ sentAt }) => sentAt > sentAfter);
  // With nothing to guess, nothing is counted: a stranger cannot use up an account's tries.
  if (candidates.length === 0) throw new AppError('WRONG_CODE');

  const counted = await countTry(emailLimits.wrongCodes, `${purpose} ${email}`);
  const codeHash = hashCode(settings, email, otp);
  // One statement judges and counts, so simultaneous guesses get no extra tries.
  const judged = await queryRows<{ id: string; isRight: boolean | null }>(
    db,
    `UPDATE code_attempts SET wrong_tries = wrong_tries + (code_hash IS DISTINCT FROM $2)::int
     WHERE id = ANY($1) AND wrong_tries < $3
     RETURNING id, code_hash = $2 AS "isRight"`,
    [candidates.map(({ id }) => id), codeHash, triesPerCode],
  );
  const attempt = candidates.find(({ id }) => judged.some((row) => row.isRight && row.id === id));
  if (!attempt) throw new AppError('WRONG_CODE');

  await counted.forgive();
  return { attempt, isOwn: attempt === own };
}

/** Uses a checked code up, with every attempt of its purpose. Returns those attempts. */
export async function spendCode(tx: EntityManager, { id, email, purpose }: CodeAttempt) {
  await lockEmail(tx, email);
  const attempts = await tx.findBy(CodeAttempt, { email, purpose });
  if (!attempts.some((attempt) => attempt.id === id)) throw new AppError('WRONG_CODE');
  await tx.delete(CodeAttempt, { email, purpose });
  return attempts;
}
