import { errors, examRules, type ExamSettings, type ExamStatus } from '@foothold/contracts';
import { prepared, queryRows, type Queryable } from '@foothold/service-kit';
import { hasCompletedChapters } from '../progress/has-completed-chapters';
import type { CourseToolkit } from '../settings';
import { secondsLeftSql, type Grade } from './attempt-rows';
import { examSettingsSql } from './exam-settings';
import { gradeOverdueAttempts } from './grade-attempt';

interface Standing extends ExamSettings {
  questionCount: number;
  passedAt: Date | null;
  openAttempt: ExamStatus['openAttempt'];
  lastAttempt: (Grade & { id: string; finishedAt: string; secondsAgo: number }) | null;
}

export async function currentExamStatus(toolkit: CourseToolkit, userId: string) {
  await gradeOverdueAttempts(toolkit, userId);
  return readExamStatus(toolkit.db, userId);
}

export async function readExamStatus(db: Queryable, userId: string): Promise<ExamStatus> {
  const standing = await readStanding(db, userId);
  const { questionCount, openAttempt, isStrict, passedAt, lastAttempt: last } = standing;

  return {
    questionCount,
    openAttempt,
    isStrict,
    passedAt: passedAt?.toISOString() ?? null,
    lastAttempt: last && { ...last, finishedAt: new Date(last.finishedAt).toISOString() },
    obstacle: openAttempt ? null : await findObstacle(db, userId, standing),
  };
}

const standingSql = prepared(`
  SELECT "isStrict", "retakeWaitHours", "requiresAllChapters",
    (SELECT passed_at FROM exam_passes WHERE user_id = $1) AS "passedAt",
    (SELECT count(*) FROM (SELECT FROM questions WHERE bank_id = 'final' LIMIT ${examRules.questionCount}) drawn)
      AS "questionCount",
    (SELECT json_build_object('id', id, 'secondsLeft', ${secondsLeftSql})
     FROM exam_attempts WHERE user_id = $1 AND finished_at IS NULL) AS "openAttempt",
    (SELECT json_build_object(
       'id', id, 'score', score, 'total', total, 'passed', passed, 'finishedAt', finished_at,
       'secondsAgo', floor(extract(epoch FROM clock_timestamp() - finished_at)))
     FROM exam_attempts WHERE user_id = $1 AND finished_at IS NOT NULL
     ORDER BY started_at DESC LIMIT 1) AS "lastAttempt"
  FROM (${examSettingsSql}) settings`);

async function readStanding(db: Queryable, userId: string): Promise<Standing> {
  const [standing] = await queryRows<Standing>(db, standingSql, [userId]);
  return standing as Standing;
}

async function findObstacle(
  db: Queryable,
  userId: string,
  standing: Standing,
): Promise<ExamStatus['obstacle']> {
  const { questionCount, lastAttempt, isStrict, retakeWaitHours, requiresAllChapters } = standing;

  if (questionCount === 0) {
    return { code: 'EXAM_NOT_READY', message: errors.EXAM_NOT_READY.message };
  }
  if (requiresAllChapters && !(await hasCompletedChapters(db, userId))) {
    return { code: 'CHAPTERS_UNFINISHED', message: errors.CHAPTERS_UNFINISHED.message };
  }

  const wait = isStrict && lastAttempt ? retakeWaitHours * 3600 - lastAttempt.secondsAgo : 0;
  if (wait <= 0) return null;
  const message = `${errors.RETAKE_TOO_SOON.message} You can try again ${describeWait(wait)}.`;
  return { code: 'RETAKE_TOO_SOON', message, retryAfterSeconds: wait };
}

function describeWait(seconds: number): string {
  const words = new Intl.RelativeTimeFormat('en');
  const minutes = Math.ceil(seconds / 60);
  return minutes < 120
    ? words.format(minutes, 'minute')
    : words.format(Math.ceil(minutes / 60), 'hour');
}
