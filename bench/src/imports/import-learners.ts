import { setTimeout } from 'node:timers/promises';
import type { Figure } from '../benchmark';
import { learnerAt } from '../population/learner-at';
import { adminToken } from '../site/admin-token';
import { queryDatabase } from '../site/query-database';
import type { Site } from '../site/site';
import { measureCall, requireCount } from './measure-call';

const longestWaitSeconds = 600;

function fileOf(learnerCount: number) {
  const learners = Array.from({ length: learnerCount }, (_, index) => learnerAt(index + 1));
  const rows = learners.map(({ email, name }) => `${email},${name}`);
  return Buffer.from(['Email,Name', ...rows].join('\n'));
}

async function waitForAccess(site: Site, learnerCount: number) {
  const sql = `SELECT count(*)::int FROM course.access WHERE has_access`;
  let count = 0;
  for (let second = 0; second < longestWaitSeconds && count < learnerCount; second++) {
    await setTimeout(1000);
    ({ count } = await queryDatabase<{ count: number }>(site, sql));
  }
  requireCount(count, learnerCount);
}

export async function importLearners(site: Site, learnerCount: number): Promise<Figure[]> {
  const input = { token: await adminToken(site), body: fileOf(learnerCount) };
  const name = `${learnerCount.toLocaleString('en')} learners`;

  async function send(dryRun: boolean) {
    const { rows } = await site.call('POST /api/auth/admin/learners/import', {
      ...input,
      query: { dryRun, invite: false },
    });
    requireCount(rows.filter(({ action }) => action === 'create').length, learnerCount);
  }

  return [
    await measureCall(site, `${name}, the preview`, () => send(true)),
    await measureCall(site, `${name}, saved`, () => send(false)),
    await measureCall(site, `${name}, until all have the course`, () =>
      waitForAccess(site, learnerCount),
    ),
  ];
}
