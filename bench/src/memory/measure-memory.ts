import { setTimeout as sleep } from 'node:timers/promises';
import type { Figure, Target } from '../benchmark';
import { formatNumber } from '../report';
import type { Site } from '../site/site';
import { withSite } from '../site/with-site';
import { readMemory } from './read-memory';
import { useSite } from './use-site';

const learnerCount = 10_000;
// Long enough for spare connections and threads to end, and for V8 to give memory back.
const idleMs = 45_000;

async function idleMemory(site: Site, name: string, target?: Target): Promise<Figure> {
  await sleep(idleMs);
  const { own, descendants, descendantCount } = readMemory(site.pid);
  const postgres = `PostgreSQL ${formatNumber(descendants)} in ${descendantCount} processes`;
  const note = `Node ${formatNumber(own)}; ${postgres}`;
  return { name, value: own + descendants, unit: 'MiB', target, note };
}

export function measureMemory(): Promise<Figure[]> {
  return withSite(learnerCount, async (site) => {
    const afterStart = await idleMemory(site, 'Idle after a start', { atMost: 250 });
    await useSite(site);
    return [afterStart, await idleMemory(site, 'Idle after use', { atMost: 250 })];
  });
}
