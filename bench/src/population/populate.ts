import { hash } from '@node-rs/argon2';
import { Client } from 'pg';
import { auditSql } from './audit-sql';
import { authSql } from './auth-sql';
import { billingSql } from './billing-sql';
import { certificatesSql } from './certificates-sql';
import { courseSql } from './course-sql';
import { examSql } from './exam-sql';
import { learnerAt, sharedPassword } from './learner-at';
import { peopleSql } from './people-sql';

/** Fills a fresh sandbox's database with learners, and with all that they have bought and done. */
export async function populate(databaseUrl: string, learnerCount: number): Promise<void> {
  // The library's default cost is the product's own.
  const passwordHash = await hash(sharedPassword);
  const scriptsBySchema = {
    auth: [authSql(passwordHash), auditSql('Correct a learner')],
    billing: [billingSql, auditSql('Check an order')],
    course: [courseSql, examSql, auditSql('Reset an attempt')],
    certificates: [certificatesSql, auditSql('Correct a certificate')],
  };

  const db = new Client(databaseUrl);
  await db.connect();
  try {
    await db.query(`SET work_mem = '64MB'; SET temp_buffers = '64MB'; SET jit = off`);
    // Checking millions of foreign keys one by one would take longer than all the rest.
    // This stops triggers too, so the scripts write the tallies themselves.
    await db.query('SET session_replication_role = replica');
    await db.query('BEGIN');
    await describePeople(db, learnerCount);
    for (const [schema, scripts] of Object.entries(scriptsBySchema)) {
      await db.query(`SET LOCAL search_path = ${schema}`);
      for (const script of scripts) await db.query(script);
    }
    await db.query('COMMIT');
    await db.query('VACUUM ANALYZE');
    // Or the writing of all this to disk would go on during what is timed next.
    await db.query('CHECKPOINT');
  } finally {
    await db.end();
  }
}

async function describePeople(db: Client, learnerCount: number) {
  const learners = Array.from({ length: learnerCount }, (_, index) => learnerAt(index + 1));
  const fields = ['id', 'email', 'name', 'sessionSecret'] as const;
  await db.query(
    peopleSql,
    fields.map((field) => learners.map((learner) => learner[field])),
  );
  await db.query('ANALYZE people');
}
