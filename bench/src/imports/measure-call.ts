import { readFileSync } from 'node:fs';
import type { Figure } from '../benchmark';
import type { Site } from '../site/site';
import { timeOf } from '../statistics';

/** The most that the site's process has held since it started. Only Linux keeps this. */
function describePeakMemory({ pid }: Site) {
  if (process.platform !== 'linux') return undefined;
  const kibibytes = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return `peak so far ${Math.round(Number(kibibytes) / 1024)} MiB`;
}

export async function measureCall(
  site: Site,
  name: string,
  call: () => Promise<unknown>,
): Promise<Figure> {
  const value = await timeOf(call);
  return { name, value, unit: 'ms', note: describePeakMemory(site) };
}

/** A quick reply counts for nothing if it left work out. */
export function requireCount(found: number, expected: number) {
  if (found !== expected) throw new Error(`Expected ${expected} rows, but there are ${found}`);
}
