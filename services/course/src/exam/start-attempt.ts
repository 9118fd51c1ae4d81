import { randomUUID } from 'node:crypto';
import { examRules } from '@foothold/contracts';
import { AppError, prepared, queryRows, type User } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';
import { lockCaller } from '../learners/lock-caller';
import { keepAsAskedSql } from '../questions/keep-as-asked-sql';
import type { CourseToolkit } from '../settings';
import { readExamStatus } from './exam-status';
import { gradeOverdueAttempts } from './grade-attempt';
import { readAttempt } from './read-attempt';

/** Resumes the learner's open attempt, or starts one. */
export async function startAttempt(toolkit: CourseToolkit, user: User) {
  await gradeOverdueAttempts(toolkit, user.id);

  const attemptId = await toolkit.db.transaction(async (tx) => {
    // A second tab waits here, then finds the first one's attempt. An erasure waits here too.
    await lockCaller(tx, user.id);

    const { openAttempt, obstacle, isStrict } = await readExamStatus(tx, user.id);
    if (openAttempt) return openAttempt.id;
    if (obstacle) throw new AppError(obstacle.code, obstacle);

    const id = randomUUID();
    await tx.query(
      `INSERT INTO exam_attempts (id, user_id, name, email, is_strict, deadline)
       VALUES ($1, $2, $3, $4, $5, clock_timestamp() + make_interval(secs => $6))`,
      [id, user.id, user.name, user.email, isStrict, examRules.seconds],
    );
    await drawQuestions(tx, id);
    return id;
  });

  return readAttempt(toolkit, { attemptId, userId: user.id });
}

// One statement, so an edit at the same moment is either wholly in the attempt or not at all.
const drawSql = prepared(`
  WITH drawn AS (
    SELECT * FROM questions WHERE bank_id = 'final' ORDER BY random() LIMIT ${examRules.questionCount}
  ), copied AS (${keepAsAskedSql('drawn')})
  INSERT INTO attempt_questions (attempt_id, question_id, revision, position, option_ids)
  SELECT $1, id, revision, row_number() OVER (), ARRAY(SELECT gen_random_uuid() FROM unnest(options))
  FROM drawn RETURNING question_id`);

async function drawQuestions(tx: EntityManager, attemptId: string) {
  const drawn = await queryRows(tx, drawSql, [attemptId]);
  // Nought out of nought would be a pass.
  if (drawn.length === 0) throw new AppError('EXAM_NOT_READY');
}
