import type { ExamPass } from '@foothold/contracts';
import { queryRows, type Queryable } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';
import type { CourseToolkit } from '../settings';

/** Keeps and announces a learner's first pass. A later one changes nothing. */
export async function recordPass({ publish }: CourseToolkit, tx: EntityManager, pass: ExamPass) {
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
