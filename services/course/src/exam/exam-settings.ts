import type { ExamSettings } from '@foothold/contracts';
import { queryRows, type Queryable } from '@foothold/service-kit';

export async function readExamSettings(db: Queryable): Promise<ExamSettings> {
  const [settings] = await queryRows<ExamSettings>(
    db,
    `SELECT is_strict AS "isStrict", retake_wait_hours AS "retakeWaitHours",
            requires_all_chapters AS "requiresAllChapters"
     FROM exam_settings`,
  );
  if (!settings) throw new Error('The row of exam_settings is missing');
  return settings;
}

export async function saveExamSettings(db: Queryable, settings: ExamSettings) {
  await db.query(
    `UPDATE exam_settings SET is_strict = $1, retake_wait_hours = $2, requires_all_chapters = $3`,
    [settings.isStrict, settings.retakeWaitHours, settings.requiresAllChapters],
  );
  return settings;
}
