import { readdirSync, readFileSync } from 'node:fs';

function childrenOf(pid: number): number[] {
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' '))
    .filter(Boolean)
    .map(Number);
}

const descendantsOf = (pid: number): number[] =>
  childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);

/** PSS shares each page out among the processes that use it, so it can be added up. */
function mebibytesOf(pid: number): number {
  const kibibytes = /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1];
  return Number(kibibytes) / 1024;
}

/** In MiB: what a process holds, and what those that it started hold. Linux only. */
export function readMemory(pid: number) {
  const descendants = descendantsOf(pid).map(mebibytesOf);
  return {
    own: mebibytesOf(pid),
    descendants: descendants.reduce((total, size) => total + size, 0),
    descendantCount: descendants.length,
  };
}
