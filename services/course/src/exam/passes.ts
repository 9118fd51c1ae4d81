import type { ExamPass } from '@foothold/contracts';
import { queryRows, type Queryable } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';
import { readLearner } from '../learners/learner-copy';
import type { CourseToolkit } from '../settings';

export type PassedAttempt = Omit<ExamPass, 'passedAt'> & { finishedAt: Date };

/** Keeps and announces a learner's first pass. A later one changes nothing. */
export async function recordPass(
  { publish }: CourseToolkit,
  tx: EntityManager,
  { finishedAt, ...attempt }: PassedAttempt,
) {
  // A token keeps the name that it was issued with, so auth's latest word comes first.
  const learner = await readLearner(tx, attempt.userId);
  const pass: ExamPass = { ...attempt, ...learner, passedAt: finishedAt.toISOString() };

  const inserted = await queryRows(
    tx,
    `INSERT INTO exam_passes (user_id, attempt_id, name, email, passed_at)
     VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING user_id`,
    [pass.userId, pass.attemptId, pass.name, pass.email, pass.passedAt],
  );
  if (inserted.length > 0) await publish(tx, 'exam.passed', pass);
}

export async function readPass(db: Queryable, userId: string): Promise<ExamPass | null> {
  const [pass] = await queryRows<Omit<ExamPass, 'passedAt'> & { passedAt: Date }>(
    db,
    `SELECT user_id AS "userId", attempt_id AS "attemptId", name, email, passed_at AS "passedAt"
     FROM exam_passes WHERE user_id = $1`,
    [userId],
  );
  return pass ? { ...pass, passedAt: pass.passedAt.toISOString() } : null;
}
