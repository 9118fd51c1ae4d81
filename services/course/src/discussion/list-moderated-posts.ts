import type { ListQuery, ModeratedPost, ModerationFilter } from '@foothold/contracts';
import {
  containing,
  pageCountOf,
  queryRows,
  rowsOfPage,
  type Queryable,
} from '@foothold/service-kit';
import { positionOf } from './post-sql';

type Row = Omit<ModeratedPost, 'createdAt' | 'page'> & {
  createdAt: Date;
  position: number;
  total: number;
};

const conditions: Record<ModerationFilter, string> = {
  all: 'true',
  reported: 'posts.id IN (SELECT post_id FROM post_reports WHERE is_open)',
  unanswered: `
    posts.id = thread_id AND state = 'shown' AND NOT is_by_instructor AND NOT is_closed
    AND NOT EXISTS (
      SELECT FROM posts reply
      WHERE reply.thread_id = posts.id AND reply.state = 'shown' AND reply.author_id <> posts.author_id
    )`,
  removed: `state = 'removed'`,
  blocked: 'author_id IN (SELECT user_id FROM discussion_members WHERE is_blocked)',
};

export async function listModeratedPosts(
  db: Queryable,
  { show, search, page }: ListQuery & { show: ModerationFilter },
) {
  const { skip, take } = rowsOfPage(page);
  const rows = await queryRows<Row>(
    db,
    `WITH found AS (
       SELECT posts.*, title, chapter_id, name, email, count(*) OVER () AS total
       FROM posts JOIN threads ON threads.id = thread_id LEFT JOIN learners ON user_id = author_id
       WHERE state <> 'deleted' AND ${conditions[show]}
         AND ($1 = '%%' OR concat_ws(' ', title, body, name, email, thread_id) ILIKE $1)
       ORDER BY sequence DESC OFFSET $2 LIMIT $3
     )
     SELECT found.id, thread_id AS "threadId", found.title, body, created_at AS "createdAt", total,
            coalesce(chapters.title, 'General') AS board, state = 'removed' AS "isRemoved",
            ${positionOf('found')} AS position,
            json_build_object(
              'userId', author_id, 'name', coalesce(name, ''), 'email', coalesce(email, ''),
              'isInstructor', is_by_instructor, 'isBlocked', coalesce(is_blocked, false)
            ) AS author,
            (SELECT coalesce(json_agg(json_build_object('reason', reason, 'body', reported_body)), '[]')
             FROM post_reports WHERE post_id = found.id AND is_open) AS reports
     FROM found LEFT JOIN chapters ON chapters.id = chapter_id
       LEFT JOIN discussion_members ON user_id = author_id
     ORDER BY sequence DESC`,
    [containing(search), skip, take],
  );
  return {
    items: rows.map((row) => ({
      ...row,
      page: pageCountOf(row.position),
      createdAt: row.createdAt.toISOString(),
    })),
    pageCount: pageCountOf(rows[0]?.total ?? 0),
  };
}
