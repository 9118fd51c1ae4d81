import { createHash } from 'node:crypto';
import type { Pool, PoolClient } from 'pg';
import {
  DataSource,
  QueryRunnerAlreadyReleasedError,
  type Driver,
  type EntityManager,
} from 'typeorm';

/** The pool, or a transaction. */
export type Queryable = DataSource | EntityManager;

interface PreparedStatement {
  name: string;
  text: string;
}

/**
 * Has each connection plan a statement once, which saves most of the cost of a busy, simple one.
 * It must suit one plan whatever its parameters, and name its columns: a migration changes `*`.
 */
export function prepared(text: string): PreparedStatement {
  return { name: createHash('sha256').update(text).digest('base64url'), text };
}

/** The rows of any statement. It goes straight to `pg`, since TypeORM cannot prepare one. */
export async function queryRows<Row>(
  db: Queryable,
  sql: string | PreparedStatement,
  parameters: unknown[] = [],
): Promise<Row[]> {
  const connection = await connectionOf(db);
  const statement = typeof sql === 'string' ? { text: sql } : sql;
  const { rows } = await connection.query({ ...statement, values: parameters });
  return rows as Row[];
}

async function connectionOf(db: Queryable): Promise<Pool | PoolClient> {
  if (db instanceof DataSource) return (db.driver as Driver & { master: Pool }).master;
  if (!db.queryRunner) return connectionOf(db.dataSource);

  // Its connection may by now be serving somebody else.
  if (db.queryRunner.isReleased) throw new QueryRunnerAlreadyReleasedError();
  return (await db.queryRunner.connect()) as PoolClient;
}

const lockSql = prepared(
  `SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || $1, 0))`,
);

/** Makes transactions that name the same key take turns, even when it has no row to lock. */
export async function lockKey(tx: EntityManager, key: string) {
  await queryRows(tx, lockSql, [key]);
}
