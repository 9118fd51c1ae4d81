import { execFileSync, spawn } from 'node:child_process';
import { constants, getPriority } from 'node:os';
import { stopChild, waitUntil } from '@foothold/machine';
import { giveWay } from './give-way';

const onLinux = process.platform === 'linux' ? it : it.skip;

let child;
beforeEach(() => {
  child = spawn('sleep', ['60']);
});
afterEach(() => stopChild(child));

it('gives a process the lowest priority', () => {
  giveWay(child.pid);

  expect(getPriority(child.pid)).toBe(constants.priority.PRIORITY_LOW);
});

onLinux('puts a process in the idle class', async () => {
  const isIdle = () => execFileSync('chrt', ['--pid', String(child.pid)]).includes('SCHED_IDLE');
  expect(isIdle()).toBe(false);

  giveWay(child.pid);

  expect(await waitUntil(isIdle, 20_000)).toBe(true);
});
