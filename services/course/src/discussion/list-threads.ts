import type { ListQuery, ThreadSummary } from '@foothold/contracts';
import {
  containing,
  pageCountOf,
  queryRows,
  rowsOfPage,
  type Queryable,
  type User,
} from '@foothold/service-kit';
import { requireBoard, threadColumns } from './find-thread';
import { authorOf } from './post-sql';

type ThreadRow = Omit<ThreadSummary, 'activeAt'> & { activeAt: Date; total: number };

const listedThreads = `threads JOIN posts first ON first.id = threads.id AND first.state <> 'removed'`;

export async function listThreads(
  db: Queryable,
  user: User,
  { chapterId, search, page }: ListQuery & { chapterId?: number },
) {
  await requireBoard(db, user, chapterId);
  const { skip, take } = rowsOfPage(page);
  const rows = await queryRows<ThreadRow>(
    db,
    `WITH found AS (
       SELECT threads.*, count(*) OVER () AS total FROM ${listedThreads}
       WHERE (chapter_id = $1 OR chapter_id IS NULL AND $1 IS NULL)
         AND ($2 = '%%' OR title ILIKE $2 OR EXISTS (
           SELECT FROM posts WHERE thread_id = threads.id AND state = 'shown' AND body ILIKE $2
         ))
       ORDER BY is_pinned DESC, active_at DESC, first.sequence DESC OFFSET $3 LIMIT $4
     )
     SELECT ${threadColumns}, ${authorOf('first')} AS author, active_at AS "activeAt", total,
            replies.*
     FROM found threads JOIN posts first USING (id), LATERAL (
       SELECT count(*) AS "replyCount",
              coalesce(bool_or(is_by_instructor), false) AS "hasInstructorReply"
       FROM posts WHERE thread_id = threads.id AND id <> thread_id AND state = 'shown'
     ) replies
     ORDER BY is_pinned DESC, active_at DESC, first.sequence DESC`,
    [chapterId, containing(search), skip, take],
  );
  return {
    items: rows.map((row) => ({ ...row, activeAt: row.activeAt.toISOString() })),
    pageCount: pageCountOf(rows[0]?.total ?? 0),
  };
}

/** The general board, then one for each chapter that learners can open. */
export function listBoards(db: Queryable) {
  return queryRows<{ chapterId: number | null; title: string; threadCount: number }>(
    db,
    `WITH boards AS (
       SELECT NULL AS id, 'General' AS title, NULL AS place
       UNION ALL
       SELECT chapter.id, chapter.title, ARRAY[modules.position, chapter.position]
       FROM published_chapters chapter JOIN modules ON modules.id = chapter.module_id
       WHERE NOT chapter.is_locked
     ),
     counts AS (SELECT chapter_id, count(*) FROM ${listedThreads} GROUP BY chapter_id)
     SELECT id AS "chapterId", title, coalesce(count, 0) AS "threadCount"
     FROM boards LEFT JOIN counts ON chapter_id IS NOT DISTINCT FROM id
     ORDER BY place NULLS FIRST`,
  );
}
