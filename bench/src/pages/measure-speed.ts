import type { Figure } from '../benchmark';
import { formatNumber } from '../report';
import type { Site } from '../site/site';
import { median } from '../statistics';
import { runLighthouse, type LighthouseReport } from './run-lighthouse';

const runCount = 3;

/** The landing page on Lighthouse's simulated phone and slow 4G. */
export async function measureSpeed(site: Site, chromiumPath: string): Promise<Figure[]> {
  // The first request fills the renderer's cache, as any earlier visitor would have.
  await (await site.send('GET /')).text();

  const reports: LighthouseReport[] = [];
  while (reports.length < runCount) reports.push(await runLighthouse(site.url, chromiumPath));

  function medianOf(read: (report: LighthouseReport) => number) {
    const values = reports.map(read);
    return { value: median(values), note: `runs: ${values.map(formatNumber).join(', ')}` };
  }

  return [
    {
      name: 'Lighthouse mobile performance',
      ...medianOf(({ categories }) => Math.round(categories.performance.score * 100)),
      target: { atLeast: 98 },
    },
    {
      name: 'Largest contentful paint',
      ...medianOf(({ audits }) => audits['largest-contentful-paint'].numericValue / 1000),
      unit: 's',
      target: { atMost: 1.5 },
    },
    {
      name: 'First contentful paint',
      ...medianOf(({ audits }) => audits['first-contentful-paint'].numericValue / 1000),
      unit: 's',
    },
    {
      name: 'Total blocking time',
      ...medianOf(({ audits }) => audits['total-blocking-time'].numericValue),
      unit: 'ms',
    },
  ];
}
