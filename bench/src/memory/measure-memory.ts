import { setTimeout as sleep } from 'node:timers/promises';
import type { Figure } from '../benchmark';
import { candidateCount, learnerAt } from '../population/learner-at';
import { formatNumber } from '../report';
import type { Site } from '../site/site';
import { withSite } from '../site/with-site';
import { readMemory } from './read-memory';
import { useSite } from './use-site';

const learnerCount = 10_000;
// Long enough for spare connections and workers to end, and for V8 to give memory back.
const idleMs = 60_000;
const target = { atMost: 250 };

function memoryOf(site: Site, name: string): Figure {
  const { own, descendants, descendantCount } = readMemory(site.pid);
  const note = `server ${formatNumber(own)}; ${descendantCount} others ${formatNumber(descendants)}`;
  return { name, value: own + descendants, unit: 'MiB', note };
}

export function measureMemory(): Promise<Figure[]> {
  return withSite(learnerCount, async (site) => {
    await sleep(idleMs);
    const afterStart = memoryOf(site, 'Idle after a start');

    await useSite(site);
    await sleep(idleMs);
    const afterUse = memoryOf(site, 'Idle after use');

    const question = {
      token: site.tokenFor(learnerAt(candidateCount)),
      body: { question: 'What is a port?' },
    };
    await site.call('POST /api/course/tutor/ask', question);
    const withIndex = memoryOf(site, 'While the tutor holds its index');

    return [{ ...afterStart, target }, { ...afterUse, target }, withIndex];
  });
}
