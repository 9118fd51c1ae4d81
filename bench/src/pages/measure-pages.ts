import { programs, requireProgram } from '@foothold/machine';
import type { Benchmark } from '../benchmark';
import { withSite } from '../site/with-site';
import { measureSpeed } from './measure-speed';
import { measureWeights } from './measure-weights';

export const measurePages: Benchmark = async () => {
  const chromiumPath = await requireProgram(programs.chromium);
  return withSite(10_000, async (site) => [
    ...(await measureSpeed(site, chromiumPath)),
    ...(await measureWeights(site, chromiumPath)),
  ]);
};
