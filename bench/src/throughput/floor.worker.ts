// The floor: as little as a Fastify route can do and still make one query.
import Fastify from 'fastify';
import { Pool } from 'pg';

const rowCount = 20_000;
const rowsPerOwner = 20;

const pool = new Pool({ connectionString: process.env.DATABASE_URL });
const app = Fastify();
const anyBelow = (limit: number) => Math.floor(Math.random() * limit);

app.get('/readyz', () => 'ready');

app.get('/read', async () => {
  const sql = `SELECT id, title, counter FROM floor WHERE owner = $1`;
  const { rows } = await pool.query<object>(sql, [anyBelow(rowCount / rowsPerOwner)]);
  return rows;
});

app.put('/write', async () => {
  await pool.query(`UPDATE floor SET counter = counter + 1 WHERE id = $1`, [anyBelow(rowCount)]);
  return { success: true };
});

async function start() {
  await pool.query(`
    CREATE TABLE floor AS
      SELECT id, id / ${rowsPerOwner} AS owner, 'Row ' || id AS title, 0 AS counter
      FROM generate_series(0, ${rowCount - 1}) id;
    ALTER TABLE floor ADD PRIMARY KEY (id);
    CREATE INDEX ON floor (owner);
    ANALYZE floor`);
  await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
}

void start();
