import { constants, getPriority } from 'node:os';
import { commandLineOf } from '@foothold/machine';
import { eventually } from '@foothold/testing';
import Fastify from 'fastify';
import { createWorker, WorkerTimeout } from '..';

const filename = require.resolve('./test-support/sample.worker');
const whenEnded = (pid) => eventually(() => expect(commandLineOf(pid)).toBe(''));

let app;
beforeEach(() => (app = Fastify()));
afterEach(() => app.close());

it('gives each of several callers its own result, dates and bytes intact', async () => {
  const run = createWorker(app, filename);

  const [date, bytes] = await Promise.all([
    run('echo', new Date(5)),
    run('echo', Buffer.from('a')),
  ]);

  expect([date.getTime(), bytes.toString()]).toEqual([5, 'a']);
});

it("passes a task's error on, and keeps the process", async () => {
  const run = createWorker(app, filename);
  const pid = await run('processId');

  await expect(run('refuse', 'No such font')).rejects.toMatchObject({ message: 'No such font' });
  expect(await run('processId')).toBe(pid);
});

it('fails only the task that crashed', async () => {
  const run = createWorker(app, filename);

  const [crashed, next] = await Promise.allSettled([run('crash'), run('echo', 1)]);

  expect([crashed.reason.message, next.value]).toEqual(['The worker ended during crash', 1]);
});

it('ends a task that overruns, and serves the next', async () => {
  const run = createWorker(app, filename);
  const pid = await run('processId');

  await expect(run('spin', undefined, { timeoutMs: 50 })).rejects.toThrow(WorkerTimeout);

  await whenEnded(pid);
  expect(await run('echo', 1)).toBe(1);
});

it('runs at the lowest priority only when asked to', async () => {
  const usual = await createWorker(app, filename)('processId');
  const low = await createWorker(app, filename, { isLowPriority: true })('processId');

  expect(getPriority(usual)).toBe(getPriority());
  expect(getPriority(low)).toBe(constants.priority.PRIORITY_LOW);
});

it('ends the process when it is idle', async () => {
  const run = createWorker(app, filename, { idleTimeoutMs: 10 });
  const pid = await run('processId');

  await whenEnded(pid);
  expect(await run('processId')).not.toBe(pid);
});

it('ends the process when the server closes, after the task in hand', async () => {
  const pid = createWorker(app, filename)('processId');

  await app.close();

  await whenEnded(await pid);
  expect(await pid).toBeGreaterThan(0);
});
