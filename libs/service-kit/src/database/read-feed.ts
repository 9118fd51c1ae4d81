import { feedPageSize, type FeedQuery } from '@foothold/contracts';
import { queryRows, type Queryable } from './query-rows';

/**
 * One page of a query's rows, newest first. They need an `id`, and an `at` in whole milliseconds,
 * since the browser can name no finer moment.
 */
export async function readFeed<Row extends { at: Date }>(
  db: Queryable,
  { beforeAt, beforeId }: FeedQuery,
  sql: string,
  parameters: unknown[],
) {
  const [at, id] = [`$${parameters.length + 1}::timestamptz`, `$${parameters.length + 2}::uuid`];
  const rows = await queryRows<Row>(
    db,
    `SELECT * FROM (${sql}) feed WHERE ${at} IS NULL OR (at, id) < (${at}, ${id})
     ORDER BY at DESC, id DESC LIMIT ${feedPageSize + 1}`,
    [...parameters, beforeAt, beforeId],
  );
  return {
    items: rows.slice(0, feedPageSize).map((row) => ({ ...row, at: row.at.toISOString() })),
    hasMore: rows.length > feedPageSize,
  };
}
