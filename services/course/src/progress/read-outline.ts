import type { Outline, OutlineChapter } from '@foothold/contracts';
import { prepared, queryRows, type Queryable } from '@foothold/service-kit';
import { requirePurchase } from '../access/access-copy';
import type { CourseToolkit } from '../settings';
import { curriculumVersionSql, publishedModules, type PublishedChapter } from './published-modules';

type Progress = [chapterId: number, completed: boolean, positionSeconds: number];

interface Found {
  hasAccess: boolean;
  version: string | null;
  /** The last watched comes last. */
  progress: Progress[] | null;
}

// Learners make this call most, so it is one statement. The progress comes as one JSON value,
// which costs Node far less to read than as many rows.
const learnerSql = prepared(`
  SELECT EXISTS (SELECT FROM access WHERE user_id = $1 AND has_access) AS "hasAccess",
         (${curriculumVersionSql}) AS version,
         json_agg(
           json_build_array(chapter_id, completed_at IS NOT NULL, position_seconds)
           ORDER BY watched_at, chapter_id
         ) AS progress
  FROM progress
  WHERE user_id = $1`);

export async function readOutline(db: Queryable, userId: string) {
  const [found] = await queryRows<Found>(db, learnerSql, [userId]);
  const published = await publishedModules(db, found?.version ?? null);
  const progress = found?.progress ?? [];
  const progressByChapter = new Map(progress.map((each) => [each[0], each]));

  const modules = published.map(({ id, title, chapters: shared }) => {
    const chapters = shared.map((each) => withProgress(each, progressByChapter.get(each.id)));
    return { id, title, completed: chapters.every(({ completed }) => completed), chapters };
  });
  const isShown = (chapterId: number) =>
    modules.some(({ chapters }) => chapters.some(({ id }) => id === chapterId));
  const lastChapterId = progress.map(([chapterId]) => chapterId).findLast(isShown) ?? null;

  const outline: Outline = { modules, lastChapterId };
  return { hasAccess: found?.hasAccess, outline };
}

/** For the learner, who must have bought the course. */
export async function openOutline(toolkit: CourseToolkit, userId: string): Promise<Outline> {
  const { hasAccess, outline } = await readOutline(toolkit.db, userId);
  if (!hasAccess) await requirePurchase(toolkit, userId);
  return outline;
}

function withProgress(chapter: PublishedChapter, progress?: Progress): OutlineChapter {
  const { id, title, kind, duration, durationSeconds, locked } = chapter;
  const [, completed = false, positionSeconds = 0] = progress ?? [];
  return { id, title, kind, duration, durationSeconds, locked, completed, positionSeconds };
}
