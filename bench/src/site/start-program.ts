import { spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, hasExited, stopChild, waitUntil } from '@foothold/machine';

export interface RunningProgram {
  url: string;
  pid: number;
  stop: () => Promise<void>;
}

const startTimeoutMs = 120_000;

/** Runs a Node server on a free loopback port, and waits until its `/readyz` answers. */
export async function startProgram(
  args: string[],
  { folder, settings }: { folder: string; settings: Record<string, string> },
): Promise<RunningProgram> {
  const PORT = String(await freePort());
  const url = `http://localhost:${PORT}`;
  const { PATH, HOME, POSTGRES_PATH, FFMPEG_PATH } = process.env;
  const logFile = join(folder, `output-${PORT}.log`);
  const log = openSync(logFile, 'a');

  const child = spawn(process.execPath, args, {
    // Away from the checkout, whose `.env` is the developer's own.
    cwd: folder,
    env: { PATH, HOME, POSTGRES_PATH, FFMPEG_PATH, PORT, ...settings },
    stdio: ['ignore', log, log],
  });
  closeSync(log);

  const kill = () => child.kill();
  process.prependListener('exit', kill);
  child.once('exit', () => process.off('exit', kill));

  const isUp = await waitUntil(async () => hasExited(child) || isReady(url), startTimeoutMs);
  if (!isUp || hasExited(child) || !child.pid) {
    await stopChild(child);
    throw new Error(`${args.join(' ')} did not start:\n${readFileSync(logFile, 'utf8')}`);
  }
  return { url, pid: child.pid, stop: () => stopChild(child) };
}

async function isReady(url: string): Promise<boolean> {
  const response = await fetch(`${url}/readyz`).catch(() => undefined);
  await response?.text();
  return response?.ok ?? false;
}
