import { Client } from 'pg';
import type { Site } from './site';

/** The first row of a statement that must have one. */
export async function queryDatabase<Row>(
  site: Site,
  sql: string,
  values: unknown[] = [],
): Promise<Row> {
  const db = new Client(site.databaseUrl);
  await db.connect();
  const { rows } = await db.query(sql, values).finally(() => db.end());
  if (rows.length === 0) throw new Error(`No row for ${sql}`);
  return rows[0] as Row;
}
