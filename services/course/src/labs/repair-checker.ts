import { AppError, createWorkerThread } from '@foothold/service-kit';
import type { FastifyInstance } from 'fastify';
import type * as tasks from './repair.worker';

/** What is wrong with a learner's login query, in words for them. Undefined if nothing is. */
export type FindRepairFault = (query: string) => Promise<string | undefined>;

const cpuLimitMs = 1000;
const maxWaiting = 20;

/** Counts the processor's time and not the clock's, so a busy machine fails no honest query. */
function limitCpuTime() {
  const controller = new AbortController();
  const start = process.cpuUsage();
  const timer = setInterval(() => {
    const { user, system } = process.cpuUsage(start);
    if ((user + system) / 1000 > cpuLimitMs) controller.abort();
  }, 100);
  return { signal: controller.signal, release: () => clearInterval(timer) };
}

/** Learners' SQL runs in a thread, one query at a time. A query that overruns ends the thread. */
export function createRepairChecker(app: FastifyInstance): FindRepairFault {
  const runInThread = createWorkerThread<typeof tasks>(app, require.resolve('./repair.worker'));
  let lastInLine: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  async function check(query: string) {
    // Neither the wait in line nor the start of the thread counts against the learner.
    await runInThread('warmUp', undefined);
    const { signal, release } = limitCpuTime();
    try {
      return await runInThread('findFault', query, signal);
    } catch (error) {
      if (signal.aborted) return 'The query ran for too long, so it was stopped.';
      throw error;
    } finally {
      release();
    }
  }

  return async (query) => {
    if (waiting >= maxWaiting) throw new AppError('UNAVAILABLE');
    waiting++;
    const result = lastInLine.then(() => check(query)).finally(() => waiting--);
    lastInLine = result.catch(() => undefined);
    return result;
  };
}
