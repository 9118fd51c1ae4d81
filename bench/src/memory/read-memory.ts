import { readdirSync, readFileSync } from 'node:fs';

function childrenOf(pid: number): number[] {
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' '))
    .filter(Boolean)
    .map(Number);
}

const descendantsOf = (pid: number): number[] =>
  childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);

function mebibytesOf(pid: number, measure: 'Pss' | 'Rss'): number {
  const lines = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8').split('\n');
  const kibibytes = lines.find((line) => line.startsWith(`${measure}:`))?.match(/\d+/)?.[0];
  return Number(kibibytes) / 1024;
}

/**
 * In MiB: what a Node process holds, and what those that it started hold. Linux only.
 * PSS shares each page out among the processes that use it. The benchmark itself would take half
 * of Node's own program that way, so the server is charged for all of its pages.
 */
export function readMemory(pid: number) {
  const descendants = descendantsOf(pid).map((descendant) => mebibytesOf(descendant, 'Pss'));
  return {
    own: mebibytesOf(pid, 'Rss'),
    descendants: descendants.reduce((total, size) => total + size, 0),
    descendantCount: descendants.length,
  };
}
