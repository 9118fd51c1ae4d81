import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const firstPort = 20_000;
const portCount = 10_000;

/**
 * Lets one process at a time install or build in this checkout. The lock is a loopback port
 * derived from the checkout's path: the system frees it however its holder dies.
 */
export async function takeTurns(work) {
  const hash = createHash('sha256').update(process.cwd()).digest();
  const port = firstPort + (hash.readUInt32BE() % portCount);

  let lock = await tryToListen(port);
  if (!lock) console.log(`Waiting for another start in this folder, which holds port ${port}…`);
  while (!lock) {
    await sleep(200);
    lock = await tryToListen(port);
  }

  try {
    await work();
  } finally {
    lock.close();
  }
}

async function tryToListen(port) {
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    if (error.code === 'EADDRINUSE') return undefined;
    throw error;
  }
}
