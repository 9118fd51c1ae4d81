export type Target = { atMost: number } | { atLeast: number };

export interface Figure {
  name: string;
  value: number;
  unit?: string;
  target?: Target;
  /** What helps to read the value, such as the runs that it is the median of. */
  note?: string;
}

/** Starts what it measures, and stops it again. */
export type Benchmark = () => Promise<Figure[]>;

export function meetsTarget({ value, target }: Figure): boolean {
  if (!target) return true;
  return 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
}
