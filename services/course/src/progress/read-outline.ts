import {
  describeDuration,
  type Outline,
  type OutlineChapter,
  type OutlineModule,
} from '@foothold/contracts';
import { queryRows, type Queryable } from '@foothold/service-kit';

interface Row extends Omit<OutlineChapter, 'duration'> {
  moduleId: number;
  moduleTitle: string;
  isLast: boolean | null;
}

// One statement, because this is the call that learners make most.
const outlineSql = `
  SELECT m.id AS "moduleId", m.title AS "moduleTitle",
         c.id, c.title, c.kind, c.duration_seconds AS "durationSeconds", c.is_locked AS locked,
         p.completed_at IS NOT NULL AS completed,
         coalesce(p.position_seconds, 0) AS "positionSeconds",
         p.watched_at = max(p.watched_at) OVER () AS "isLast"
  FROM modules m
  JOIN chapters c ON c.module_id = m.id
  LEFT JOIN progress p ON p.chapter_id = c.id AND p.user_id = $1
  WHERE m.is_published AND c.is_published
  ORDER BY m.position, m.id, c.position, c.id`;

export async function readOutline(db: Queryable, userId: string): Promise<Outline> {
  const rows = await queryRows<Row>(db, outlineSql, [userId]);
  const modules = new Map<number, OutlineModule>();
  let lastChapterId = null;

  for (const { moduleId: id, moduleTitle: title, isLast, ...chapter } of rows) {
    const module: OutlineModule = modules.get(id) ?? { id, title, completed: true, chapters: [] };
    module.chapters.push({ ...chapter, duration: describeDuration(chapter) });
    module.completed &&= chapter.completed;
    modules.set(id, module);
    if (isLast) lastChapterId = chapter.id;
  }
  return { modules: [...modules.values()], lastChapterId };
}
