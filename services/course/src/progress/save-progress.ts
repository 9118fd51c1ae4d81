import { completionShare, type ProgressReport } from '@foothold/contracts';
import { prepared, queryRows } from '@foothold/service-kit';
import type { Chapter } from '../curriculum/find-chapter';
import type { CourseToolkit } from '../settings';

interface ProgressInput extends ProgressReport {
  userId: string;
  chapter: Chapter;
}

// Reading `access` keeps out free previews, and anyone erased since the request began.
// The lock waits out a deletion of the chapter, after which there is nothing to save.
const saveSql = prepared(`
  INSERT INTO progress AS saved (user_id, chapter_id, position_seconds, watched_at, completed_at)
  SELECT user_id, chapters.id, $3, $4, $5 FROM access, chapters
  WHERE user_id = $1 AND has_access AND chapters.id = $2 FOR KEY SHARE OF chapters
  ON CONFLICT (user_id, chapter_id) DO UPDATE SET
    position_seconds = CASE WHEN $4 >= saved.watched_at THEN $3 ELSE saved.position_seconds END,
    watched_at = greatest(saved.watched_at, $4),
    completed_at = coalesce(saved.completed_at, $5)`);

/** Completion is never taken back, and a late report never replaces a newer position. */
export async function saveProgress({ db, clock }: CourseToolkit, input: ProgressInput) {
  const { userId, chapter, positionSeconds, furthestSeconds = 0, ageSeconds = 0 } = input;
  const watchedAt = new Date(clock.now().getTime() - ageSeconds * 1000);
  const share = Math.max(positionSeconds, furthestSeconds) / chapter.durationSeconds;
  // The tolerance lets exactly 90% count, whichever way its floating-point digits fall.
  const isComplete = chapter.kind === 'pdf' || share >= completionShare - 1e-9;

  await queryRows(db, saveSql, [
    userId,
    chapter.id,
    Math.min(positionSeconds, chapter.durationSeconds),
    watchedAt,
    isComplete ? watchedAt : null,
  ]);
}
