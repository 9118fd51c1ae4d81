import {
  describeDuration,
  type Outline,
  type OutlineChapter,
  type OutlineModule,
} from '@foothold/contracts';
import { prepared, queryRows, type Queryable } from '@foothold/service-kit';
import { requirePurchase } from '../access/access-copy';
import type { CourseToolkit } from '../settings';

interface Row extends Omit<OutlineChapter, 'duration'> {
  moduleId: number;
  moduleTitle: string;
  isLast: boolean | null;
}

// Learners make this call most, so it is one statement. The chapters come as one JSON value,
// which costs Node far less to read than as many rows.
const outlineSql = prepared(`
  SELECT EXISTS (SELECT FROM access WHERE user_id = $1 AND has_access) AS "hasAccess",
         coalesce(json_agg(chapter), '[]') AS rows
  FROM (
    SELECT m.id AS "moduleId", m.title AS "moduleTitle",
           c.id, c.title, c.kind, c.duration_seconds AS "durationSeconds", c.is_locked AS locked,
           p.completed_at IS NOT NULL AS completed,
           coalesce(p.position_seconds, 0) AS "positionSeconds",
           p.watched_at = max(p.watched_at) OVER () AS "isLast"
    FROM modules m
    JOIN chapters c ON c.module_id = m.id
    LEFT JOIN progress p ON p.chapter_id = c.id AND p.user_id = $1
    WHERE m.is_published AND c.is_published
    ORDER BY m.position, m.id, c.position, c.id
  ) chapter`);

export async function readOutline(db: Queryable, userId: string) {
  const [found] = await queryRows<{ hasAccess: boolean; rows: Row[] }>(db, outlineSql, [userId]);
  return { hasAccess: found?.hasAccess, outline: outlineOf(found?.rows ?? []) };
}

/** For the learner, who must have bought the course. */
export async function openOutline(toolkit: CourseToolkit, userId: string): Promise<Outline> {
  const { hasAccess, outline } = await readOutline(toolkit.db, userId);
  if (!hasAccess) await requirePurchase(toolkit, userId);
  return outline;
}

function outlineOf(rows: Row[]): Outline {
  const modules = new Map<number, OutlineModule>();

  for (const row of rows) {
    const { moduleId: id, moduleTitle: title } = row;
    const module: OutlineModule = modules.get(id) ?? { id, title, completed: true, chapters: [] };
    module.chapters.push(chapterOf(row));
    module.completed &&= row.completed;
    modules.set(id, module);
  }
  const lastChapterId = rows.findLast(({ isLast }) => isLast)?.id ?? null;
  return { modules: [...modules.values()], lastChapterId };
}

function chapterOf(row: Row): OutlineChapter {
  const { id, title, kind, durationSeconds, locked, completed, positionSeconds } = row;
  const duration = describeDuration(row);
  return { id, title, kind, duration, durationSeconds, locked, completed, positionSeconds };
}
