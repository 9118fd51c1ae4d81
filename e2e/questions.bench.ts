import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { questionFormats } from '@foothold/contracts';
import { startCluster } from '@foothold/machine';
import { expect, test } from '@playwright/test';
import { Client } from 'pg';
import { newDataFolder, startSite } from './support/launch';
import { SiteClient } from './support/site-client';

const asked = (n: number) => `Question ${n}: which of these does the scan in the lab report show?`;
const options = ['An open port', 'A filtered port', 'A closed port', 'A host that is down'];
const why = 'The reply carries SYN and ACK, so a service is listening on that port.';

const files = {
  csv: ['Question,A,B,C,D,Answer,Explanation', (n) => `${asked(n)},${options},A,"${why}"`],
  gift: ['', (n) => `${asked(n)} {\n=${options.join('\n~')}\n####${why}\n}\n`],
  aiken: [
    '',
    (n) =>
      [asked(n), ...options.map((text, i) => `${'ABCD'[i]}. ${text}`), 'ANSWER: A\n'].join('\n'),
  ],
} as const;

/** Linux only. The server's own CPU time says more than the clock on a busy machine. */
function usageOf(pid: number) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const peakKb = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
  return { cpuMs: (Number(fields[11]) + Number(fields[12])) * 10, peakMb: Number(peakKb) / 1024 };
}

async function withSite(work) {
  const folder = newDataFolder();
  const cluster = await startCluster({
    folder: join(folder, 'postgres'),
    logFile: join(folder, 'postgres.log'),
    password: randomUUID(),
  });
  const running = await startSite({ settings: { DATA_DIR: folder, DATABASE_URL: cluster.url } });
  const site = new SiteClient(running.url, folder);

  async function measure(label: string, action) {
    const [before, start] = [usageOf(running.child.pid), performance.now()];
    const result = await action();
    const { cpuMs, peakMb } = usageOf(running.child.pid);
    const ms = Math.round(performance.now() - start);
    console.log(
      `${label}: ${ms} ms, CPU ${cpuMs - before.cpuMs} ms, peak ${Math.round(peakMb)} MB`,
    );
    return result;
  }

  try {
    await work({
      site,
      measure,
      as: await site.logIn(site.adminAccount),
      databaseUrl: cluster.url,
    });
  } finally {
    await running.stop();
    await cluster.stop();
    rmSync(folder, { recursive: true });
  }
}

for (const format of questionFormats) {
  test(`importing ${format}`, () =>
    withSite(async ({ site, as, measure }) => {
      const [heading, write] = files[format];
      for (const count of [10, 2500, 5000, 10_000, 80_000]) {
        await site.call('DELETE /api/course/admin/question-banks/:bank/questions', {
          as,
          params: { bank: 'final' },
        });
        const body = [heading, ...Array.from({ length: count }, (_, n) => write(n))].join('\n');
        const reply = await measure(`${count} questions`, async () => {
          const url = `${site.url}/api/course/admin/questions/import?format=${format}`;
          const headers = { authorization: `Bearer ${as.token}` };
          return (await fetch(url, { method: 'POST', headers, body })).json();
        });
        expect(reply.questions?.length ?? reply.code).toBe(count > 10_000 ? 'BAD_INPUT' : count);
      }
    }));
}

// Each attempt draws 20 of the starter questions, gets about 70% right, and ends as real ones do.
const seedAttempts = `
  SET search_path = course;
  INSERT INTO asked_questions (revision, question_id, question, options, correct_option, explanation)
  SELECT revision, id, question, options, correct_option, explanation FROM questions WHERE bank_id = 'final';
  INSERT INTO exam_attempts (user_id, name, email, is_strict, deadline)
  SELECT gen_random_uuid(), 'Learner ' || n, n || '@example.test', false, now() + '1 day'
  FROM generate_series(1, 100000) n;
  INSERT INTO attempt_questions (attempt_id, question_id, revision, position, option_ids, chosen_option)
  SELECT attempt.id, question_id, revision, 1, ARRAY[revision, revision, revision, revision],
         CASE WHEN random() < 0.6 THEN correct_option ELSE 1 + floor(random() * 4) END
  FROM exam_attempts attempt,
  LATERAL (SELECT * FROM asked_questions WHERE attempt.id IS NOT NULL ORDER BY random() LIMIT 20) drawn;
  UPDATE exam_attempts SET finished_at = now(), score = marks.score, total = 20, passed = marks.score >= 16
  FROM (SELECT attempt_id, count(*) FILTER (WHERE chosen_option = correct_option) AS score
        FROM attempt_questions JOIN asked_questions USING (revision) GROUP BY attempt_id) marks
  WHERE id = attempt_id`;

test('miss rates and a regrade with 100,000 attempts', () =>
  withSite(async ({ site, measure, databaseUrl }) => {
    const db = new Client(databaseUrl);
    await db.connect();
    await db.query(seedAttempts);
    const countTallies = async () =>
      (await db.query('SELECT count(*)::int FROM answer_tallies')).rows[0].count;
    await expect.poll(countTallies, { timeout: 300_000, intervals: [5000] }).toBeLessThan(1000);
    await db.query('VACUUM ANALYZE');
    await db.end();

    // Seeding can outlast a token.
    const as = await site.logIn(site.adminAccount);
    const call = (key, input = {}) => measure(key, () => site.call(key, { as, ...input }));

    const { items } = await call('GET /api/course/admin/questions', { query: { sort: 'missed' } });
    const [question] = items;
    const correctAnswer = question.options.find((text) => text !== question.correctAnswer);
    await call('PUT /api/course/admin/questions/:id', {
      params: question,
      body: { ...question, correctAnswer },
    });
    await call('GET /api/course/admin/question-banks');

    const preview = await call('GET /api/course/admin/exam/regrade');
    await call('POST /api/course/admin/exam/regrade', { body: preview });
    async function countRight() {
      const input = { as, params: question };
      const { answerCount, missCount } = await site.call(
        'GET /api/course/admin/questions/:id',
        input,
      );
      return answerCount - missCount;
    }
    await measure(
      `The rest of ${question.answerCount} attempts, with ${preview.newPassCount} new passes`,
      () => expect.poll(countRight, { timeout: 240_000 }).toBe(preview.raisedCount),
    );
  }));
