const wantedSteps = 4;

/** Round values, highest first, that take in zero and every one of the whole numbers given. */
export function axisTicks(values: number[]): number[] {
  const [lowest, highest] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = Math.max((highest - lowest) / wantedSteps, 1);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);

  const [top, bottom] = [Math.ceil(highest / step), Math.floor(lowest / step)];
  return Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
}
