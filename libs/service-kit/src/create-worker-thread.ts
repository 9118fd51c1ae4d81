import type { FastifyInstance } from 'fastify';
import type { Piscina } from 'piscina';

type Task = (input: never) => unknown;

/**
 * Calls a function that the worker's file exports. A `Buffer` comes back as a `Uint8Array`.
 * If `signal` aborts while the function runs, the thread is ended, and the next call starts another.
 */
export type RunInThread<Tasks extends Record<keyof Tasks, Task>> = <
  Name extends keyof Tasks & string,
>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  signal?: AbortSignal,
) => Promise<Awaited<ReturnType<Tasks[Name]>>>;

/**
 * Keeps heavy work off the event loop, given `require.resolve('./name.worker')`. The thread starts
 * with the first call and ends when idle, which gives back the memory of all that it loaded.
 */
export function createWorkerThread<Tasks extends Record<keyof Tasks, Task>>(
  app: FastifyInstance,
  filename: string,
  { idleTimeoutMs = 15_000 } = {},
): RunInThread<Tasks> {
  let pool: Promise<Piscina> | undefined;
  app.addHook('onClose', async () => (await pool)?.close());

  return async (name, input, signal) => {
    pool ??= createPool(filename, idleTimeoutMs);
    return (await pool).run(input, { name, signal }) as never;
  };
}

async function createPool(filename: string, idleTimeoutMs: number) {
  const { default: Pool } = await import('piscina');
  const threads = { minThreads: 0, maxThreads: 1, idleTimeout: idleTimeoutMs };
  return new Pool({ filename, ...threads, recordTiming: false });
}
