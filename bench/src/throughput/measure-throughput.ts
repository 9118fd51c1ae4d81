import type { Figure } from '../benchmark';
import { candidateCount, learnerAt } from '../population/learner-at';
import { formatNumber } from '../report';
import type { Site } from '../site/site';
import { startProgram } from '../site/start-program';
import { withSite } from '../site/with-site';
import { median } from '../statistics';
import { prepareAnswerLoad } from './answer-load';
import { runWrk, type Totals } from './run-wrk';

interface Comparison {
  name: string;
  floor: () => Promise<Totals>;
  foothold: () => Promise<Totals>;
  leastShare: number;
}

const learnerCount = 100_000;
const runCount = 3;

const rateOf = ({ requests, seconds }: Totals) => requests / seconds;

function rateFigure(name: string, runs: Totals[]): Figure {
  const rates = runs.map(rateOf);
  const p99Ms = median(runs.map((run) => run.p99Ms));
  const note = `runs ${rates.map(formatNumber).join(' ')}; p99 ${formatNumber(p99Ms)} ms`;
  return { name, value: median(rates), unit: '/s', note };
}

/** The two take turns, so that a noisy spell of the machine slows both. */
async function compare({ name, floor, foothold, leastShare }: Comparison): Promise<Figure[]> {
  // An uncounted run of each lets Node compile the busy code.
  await floor();
  await foothold();

  const floorRuns = [];
  const footholdRuns = [];
  for (let run = 0; run < runCount; run++) {
    floorRuns.push(await floor());
    footholdRuns.push(await foothold());
  }

  const floorRate = rateFigure(`${name}: the floor`, floorRuns);
  const footholdRate = rateFigure(`${name}: Foothold`, footholdRuns);
  const share = footholdRate.value / floorRate.value;
  return [
    floorRate,
    footholdRate,
    { name: `${name}: share of the floor`, value: share, target: { atLeast: leastShare } },
  ];
}

async function compareWithFloor(site: Site, floorUrl: string): Promise<Figure[]> {
  const tokens = Array.from({ length: candidateCount }, (_, n) => site.tokenFor(learnerAt(n + 1)));
  const outlines = tokens.map((token) => ({ method: 'GET', path: '/api/course/outline', token }));

  const reading = await compare({
    name: 'Outline',
    floor: () => runWrk(floorUrl, [{ method: 'GET', path: '/read' }]),
    foothold: () => runWrk(site.url, outlines),
    leastShare: 0.35,
  });
  const writing = await compare({
    name: 'Locking an answer',
    floor: () => runWrk(floorUrl, [{ method: 'PUT', path: '/write' }]),
    foothold: await prepareAnswerLoad(site, tokens),
    leastShare: 0.25,
  });
  return [...reading, ...writing];
}

export function measureThroughput(): Promise<Figure[]> {
  return withSite(learnerCount, async (site) => {
    const floor = await startProgram([require.resolve('./floor.worker')], {
      folder: site.dataFolder,
      settings: { DATABASE_URL: site.databaseUrl },
    });
    return compareWithFloor(site, floor.url).finally(floor.stop);
  });
}
