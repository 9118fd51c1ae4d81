import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Linux has socket names that clash with nothing; elsewhere a loopback port stands in. */
function lockAddress() {
  const hash = createHash('sha256').update(process.cwd()).digest();
  return process.platform === 'linux'
    ? { path: `\0foothold-${hash.toString('hex')}` }
    : { host: '127.0.0.1', port: 20_000 + (hash.readUInt32BE() % 10_000) };
}

/**
 * Lets one process at a time install or build in this checkout. The lock is a listening socket,
 * because the system frees that however its holder dies.
 */
export async function takeTurns(work) {
  let lock = await tryToLock();
  if (!lock) console.log('Waiting for another start in this folder to finish building…');
  while (!lock) {
    await sleep(200);
    lock = await tryToLock();
  }

  try {
    await work();
  } finally {
    lock.close();
  }
}

async function tryToLock() {
  const server = createServer().listen(lockAddress());
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    if (error.code === 'EADDRINUSE') return undefined;
    throw error;
  }
}
