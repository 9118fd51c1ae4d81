import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort, waitUntil } from '@foothold/machine';
import { createScratchFolder } from '../site/scratch';
import { chromiumFlags } from './chromium-flags';

const startTimeoutMs = 60_000;

/** Lends the debugging port of a Chromium that nothing else is attached to. */
export async function withRunningBrowser<Result>(
  chromiumPath: string,
  use: (port: number) => Promise<Result>,
): Promise<Result> {
  const profile = createScratchFolder();
  const port = await freePort();
  const flags = [`--remote-debugging-port=${port}`, `--user-data-dir=${profile.path}`];
  const browser = spawn(chromiumPath, ['--headless', ...chromiumFlags, ...flags, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  // Its helpers outlive it and still write to the profile. They share this pipe, so it closes last.
  const allEnded = once(browser.stderr.resume(), 'close');
  const kill = () => browser.kill();
  process.prependListener('exit', kill);

  const answers = () => fetch(`http://127.0.0.1:${port}/json/version`).then(Boolean, () => false);
  try {
    if (!(await waitUntil(answers, startTimeoutMs))) throw new Error('Chromium did not start');
    return await use(port);
  } finally {
    process.off('exit', kill);
    kill();
    await allEnded;
    profile.remove();
  }
}
