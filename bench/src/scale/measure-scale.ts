import type { Benchmark, Figure } from '../benchmark';
import { queryDatabase } from '../site/query-database';
import type { Site } from '../site/site';
import { withSite } from '../site/with-site';
import { adminLists } from './admin-lists';
import { adminReads, adminTotals } from './admin-reads';
import { compare } from './compare';
import { learnerReads } from './learner-reads';
import { learnerWrites } from './learner-writes';
import { requireEveryRead } from './require-every-read';
import { castTurns } from './turns';

const learnerCounts = { small: 10_000, large: 100_000 };
const turnCount = 41;

// Writes go last, since the mail that they cause would disturb the reads.
const probes = [...adminTotals, ...adminLists, ...adminReads, ...learnerReads, ...learnerWrites];

async function sizeOf(site: Site, learnerCount: number): Promise<Figure> {
  const sql = `SELECT pg_database_size(current_database())::float / 1e6 AS value`;
  const { value } = await queryDatabase<{ value: number }>(site, sql);
  return { name: `Database of ${learnerCount.toLocaleString('en')} learners`, value, unit: 'MB' };
}

async function compareSites(small: Site, large: Site): Promise<Figure[]> {
  const figures = [
    await sizeOf(small, learnerCounts.small),
    await sizeOf(large, learnerCounts.large),
  ];
  const cast = {
    small: await castTurns(small, learnerCounts.small, turnCount),
    large: await castTurns(large, learnerCounts.large, turnCount),
  };

  for (const probe of probes) figures.push(await compare(probe, cast));
  return figures;
}

/** How much slower each call is with ten times the learners, by the medians of its times. */
export const measureScale: Benchmark = () => {
  requireEveryRead(probes);

  return withSite(learnerCounts.small, (small) =>
    withSite(learnerCounts.large, (large) => compareSites(small, large)),
  );
};
