import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { freePort, hasExited, stopChild, waitUntil } from '@foothold/machine';

export const workspaceRoot = resolve(__dirname, '../..');

export const builtCommand = join(workspaceRoot, 'dist/tools/cli/main.js');

export interface LaunchOptions {
  args?: string[];
  settings?: Record<string, string>;
  /** A folder in which the package is installed, to run in place of the checkout's builds. */
  installedIn?: string;
}

export function newDataFolder() {
  return mkdtempSync(join(process.env.E2E_SCRATCH_DIR ?? tmpdir(), 'site-'));
}

/** These settings, and of the developer's own only where programs are. */
export function environmentWith(settings: Record<string, string>) {
  const { PATH, HOME, POSTGRES_PATH, FFMPEG_PATH } = process.env;
  return { PATH, HOME, POSTGRES_PATH, FFMPEG_PATH, ...settings };
}

/** Runs `foothold start` from the production builds, with no settings but those given. */
export async function launch({ args = [], settings = {}, installedIn }: LaunchOptions = {}) {
  const { PORT = String(await freePort()), DATA_DIR = newDataFolder() } = settings;

  // `--no` keeps npx from fetching a package of the same name, should ours be missing.
  const [program, ...foothold] = installedIn
    ? ['npx', '--no', '--', 'foothold']
    : [process.execPath, builtCommand];
  const child = spawn(program, [...foothold, 'start', ...args], {
    // Away from the checkout, whose `.env` is the developer's own.
    cwd: installedIn ?? newDataFolder(),
    env: environmentWith({ PORT, DATA_DIR, ...settings }),
  });
  const closed = once(child, 'close');

  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));

  return {
    child,
    closed,
    url: `http://localhost:${PORT}`,
    settings: { ...settings, PORT, DATA_DIR },
    output: () => output,
    stop: () => stopChild(child),
  };
}

export function databasePidOf({ settings }: { settings: { DATA_DIR: string } }) {
  return Number.parseInt(readFileSync(join(settings.DATA_DIR, 'postgres/postmaster.pid'), 'utf8'));
}

/** Launches a site and waits for its welcome. */
export async function startSite(options?: LaunchOptions) {
  const site = await launch(options);
  const isRunning = () => site.output().includes('is running');
  await waitUntil(() => isRunning() || hasExited(site.child), 120_000);

  if (!isRunning()) {
    await site.stop();
    throw new Error(`The site did not start:\n${site.output()}`);
  }
  return site;
}
