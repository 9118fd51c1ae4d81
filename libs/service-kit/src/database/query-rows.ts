import type { DataSource, EntityManager } from 'typeorm';

/** The pool, or a transaction. */
export type Queryable = DataSource | EntityManager;

/** The rows of any statement. TypeORM alone wraps those of UPDATE and DELETE with a count. */
export async function queryRows<Row>(
  db: Queryable,
  sql: string,
  parameters: unknown[] = [],
): Promise<Row[]> {
  const result = await db.query<Row[] | [Row[], number]>(sql, parameters);
  return (Array.isArray(result[0]) ? result[0] : result) as Row[];
}

/** Makes transactions that name the same key take turns, even when it has no row to lock. */
export async function lockKey(tx: EntityManager, key: string) {
  await tx.query(`SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || $1, 0))`, [
    key,
  ]);
}
