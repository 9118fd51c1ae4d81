import type { PostView, ThreadView } from '@foothold/contracts';
import {
  pageCountOf,
  queryRows,
  rowsOfPage,
  type Queryable,
  type User,
} from '@foothold/service-kit';
import { findThread } from './find-thread';
import { isInstructor } from './members';
import { authorOf } from './post-sql';
import { noteThreadRead } from './reply-mail';

type PostRow = Omit<PostView, 'createdAt'> & { createdAt: Date; total: number };

export async function readThread(
  db: Queryable,
  user: User,
  { id, page }: { id: string; page: number },
): Promise<ThreadView> {
  const thread = await findThread(db, user, id);
  const { skip, take } = rowsOfPage(page);
  const rows = await queryRows<PostRow>(
    db,
    `SELECT id, state, ${authorOf('posts')} AS author,
            CASE WHEN state = 'shown' THEN body ELSE '' END AS body,
            created_at AS "createdAt", is_edited AS "isEdited",
            author_id IS NOT DISTINCT FROM $2 AS "isOwn",
            EXISTS (SELECT FROM post_reports WHERE post_id = id AND reporter_id = $2) AS "isReported",
            count(*) OVER () AS total
     FROM posts WHERE thread_id = $1 ORDER BY sequence OFFSET $3 LIMIT $4`,
    [id, user.id, skip, take],
  );
  await noteThreadRead(db, user, id);

  return {
    ...thread,
    canReply: !thread.isClosed || isInstructor(user),
    items: rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })),
    pageCount: pageCountOf(rows[0]?.total ?? 0),
  };
}
