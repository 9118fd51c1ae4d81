import {
  describeDuration,
  type Outline,
  type OutlineChapter,
  type OutlineModule,
} from '@foothold/contracts';
import { prepared, queryRows, type Queryable } from '@foothold/service-kit';
import { requirePurchase } from '../access/access-copy';
import type { CourseToolkit } from '../settings';

type ChapterValues = [
  id: number,
  title: string,
  kind: OutlineChapter['kind'],
  durationSeconds: number,
  locked: boolean,
  completed: boolean,
  positionSeconds: number,
];

type Row = [moduleId: number, moduleTitle: string, ...ChapterValues];

interface Found {
  hasAccess: boolean;
  lastChapterId: number | null;
  rows: Row[] | null;
}

// Learners make this call most, so it is one statement. The chapters come as one JSON value, of
// arrays: rows would cost Node far more to read, and objects would cost PostgreSQL more to write.
const outlineSql = prepared(`
  SELECT EXISTS (SELECT FROM access WHERE user_id = $1 AND has_access) AS "hasAccess",
         (array_agg(c.id ORDER BY p.watched_at DESC, m.position DESC, c.position DESC)
            FILTER (WHERE p.watched_at IS NOT NULL))[1] AS "lastChapterId",
         json_agg(
           json_build_array(m.id, m.title, c.id, c.title, c.kind, c.duration_seconds, c.is_locked,
                            p.completed_at IS NOT NULL, coalesce(p.position_seconds, 0))
           ORDER BY m.position, m.id, c.position, c.id
         ) AS rows
  FROM modules m
  JOIN chapters c ON c.module_id = m.id
  LEFT JOIN progress p ON p.chapter_id = c.id AND p.user_id = $1
  WHERE m.is_published AND c.is_published`);

export async function readOutline(db: Queryable, userId: string) {
  const [found] = await queryRows<Found>(db, outlineSql, [userId]);
  const outline: Outline = {
    modules: modulesOf(found?.rows ?? []),
    lastChapterId: found?.lastChapterId ?? null,
  };
  return { hasAccess: found?.hasAccess, outline };
}

/** For the learner, who must have bought the course. */
export async function openOutline(toolkit: CourseToolkit, userId: string): Promise<Outline> {
  const { hasAccess, outline } = await readOutline(toolkit.db, userId);
  if (!hasAccess) await requirePurchase(toolkit, userId);
  return outline;
}

function modulesOf(rows: Row[]): OutlineModule[] {
  const modules = new Map<number, OutlineModule>();

  for (const [id, title, ...values] of rows) {
    const module: OutlineModule = modules.get(id) ?? { id, title, completed: true, chapters: [] };
    const chapter = chapterOf(values);
    module.chapters.push(chapter);
    module.completed &&= chapter.completed;
    modules.set(id, module);
  }
  return [...modules.values()];
}

function chapterOf(values: ChapterValues): OutlineChapter {
  const [id, title, kind, durationSeconds, locked, completed, positionSeconds] = values;
  const duration = describeDuration({ kind, durationSeconds });
  return { id, title, kind, duration, durationSeconds, locked, completed, positionSeconds };
}
