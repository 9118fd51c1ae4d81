import type { Figure } from '../benchmark';
import { formatNumber } from '../report';
import type { Site } from '../site/site';
import { median } from '../statistics';
import { runLighthouse, type LighthouseReport } from './run-lighthouse';
import { withRunningBrowser } from './with-running-browser';

const runCount = 3;

async function repeat(run: () => Promise<LighthouseReport>) {
  const reports: LighthouseReport[] = [];
  while (reports.length < runCount) reports.push(await run());
  return reports;
}

function medianOf(values: number[]) {
  return { value: median(values), note: `runs: ${values.map(formatNumber).join(', ')}` };
}

function scoreOf(reports: LighthouseReport[]) {
  return medianOf(reports.map(({ categories }) => Math.round(categories.performance.score * 100)));
}

function timeOf(reports: LighthouseReport[], audit: keyof LighthouseReport['audits']) {
  return { ...medianOf(reports.map(({ audits }) => audits[audit].numericValue)), unit: 'ms' };
}

/** The landing page on Lighthouse's simulated phone and slow 4G, always with an empty cache. */
export async function measureSpeed(site: Site, chromiumPath: string): Promise<Figure[]> {
  // The first request fills the renderer's cache, as any earlier visitor would have.
  await (await site.send('GET /')).text();

  const cold = await repeat(() => runLighthouse(site.url, chromiumPath));
  // On a few cores, a browser that is still starting slows the page, and Lighthouse multiplies that.
  const warm = await withRunningBrowser(chromiumPath, async (port) => {
    const run = () => runLighthouse(site.url, chromiumPath, port);
    await run();
    return repeat(run);
  });

  return [
    { name: 'Lighthouse mobile performance', ...scoreOf(cold), target: { atLeast: 98 } },
    {
      name: 'Largest contentful paint',
      ...timeOf(cold, 'largest-contentful-paint'),
      target: { atMost: 1500 },
    },
    { name: 'First contentful paint', ...timeOf(cold, 'first-contentful-paint') },
    { name: 'Total blocking time', ...timeOf(cold, 'total-blocking-time') },
    { name: 'Performance in a browser already running', ...scoreOf(warm) },
    { name: 'Total blocking time in that browser', ...timeOf(warm, 'total-blocking-time') },
  ];
}
