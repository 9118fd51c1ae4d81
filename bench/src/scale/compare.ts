import type { Figure } from '../benchmark';
import { formatNumber } from '../report';
import { median } from '../statistics';
import type { Probe } from './probe';
import type { Turn } from './turns';

interface Cast {
  small: Turn[];
  large: Turn[];
}

const nameOf = ({ route, variant }: Probe) => (variant ? `${route}, ${variant}` : route);

async function timeCall(probe: Probe, turn: Turn): Promise<number> {
  const input = await probe.prepare(turn);
  const start = performance.now();
  const reply = await (await turn.site.send(probe.route, input)).text();
  const time = performance.now() - start;

  if (probe.findsItems !== undefined) {
    const { items } = JSON.parse(reply) as { items: unknown[] };
    const hasItems = items.length > 0;
    if (hasItems !== probe.findsItems) throw new Error(`${nameOf(probe)}: ${items.length} items`);
  }
  return time;
}

/** The sites take turns call by call, so whatever else the machine does slows both alike. */
export async function compare(probe: Probe, cast: Cast): Promise<Figure> {
  const times = { small: [] as number[], large: [] as number[] };

  for (const index of cast.small.slice(0, probe.mostTurns).keys()) {
    const sizes = ['small', 'large'] as const;
    for (const size of index % 2 === 0 ? sizes : sizes.toReversed()) {
      const turn = cast[size][index];
      if (turn) times[size].push(await timeCall(probe, turn));
    }
  }

  const [small, large] = [median(times.small), median(times.large)];
  return {
    name: nameOf(probe),
    value: large / small,
    unit: '×',
    target: probe.growsWithSize ? undefined : { atMost: 1.5 },
    note: `${formatNumber(small)} → ${formatNumber(large)} ms`,
  };
}
