import { formatSize } from '@foothold/ui';

/** Why a file is refused before it is sent, if it is. */
export function sizeProblem({ size }: File, maxBytes: number): string | undefined {
  if (size <= maxBytes) return undefined;
  return `This file is ${formatSize(size)}, and the limit is ${formatSize(maxBytes)}.`;
}
