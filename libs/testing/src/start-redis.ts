import { spawn } from 'node:child_process';
import { freePort, programs, requireProgram, stopChild } from '@foothold/machine';
import { createScratchFolder } from './test-database';

/** A throwaway Redis server on a free loopback port. */
export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const server = spawn(await requireProgram(programs.redis), args, { cwd: createScratchFolder() });

  await new Promise<void>((resolve, reject) => {
    server.stdout.on('data', (output: Buffer) => {
      if (output.includes('Ready to accept')) resolve();
    });
    server.once('exit', () => reject(new Error('Redis did not start')));
  });
  return { url: `redis://127.0.0.1:${port}`, stop: () => stopChild(server) };
}
