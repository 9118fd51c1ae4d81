import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const restartDelayMs = 1000;

/**
 * Starts PostgreSQL, and again whenever it ends unasked, as when the machine runs out of memory.
 * The function returned puts an end to that, and gives the server that is left to stop.
 */
export async function keepRunning(start: () => Promise<ChildProcess>) {
  let isWanted = true;
  let running: Promise<ChildProcess | undefined>;

  async function startAndWatch() {
    const server = await start();
    return server.once('exit', () => {
      if (isWanted) running = restart();
    });
  }

  async function restart(): Promise<ChildProcess | undefined> {
    console.error('PostgreSQL is not running. Starting it again.');
    await sleep(restartDelayMs);
    return isWanted ? startAndWatch().catch(restart) : undefined;
  }

  running = startAndWatch();
  await running;
  return () => {
    isWanted = false;
    return running;
  };
}
