import { execFile, execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import { offlineFlags } from './offline-flags';

// A package of its own, so that only those who run this benchmark install its 110 MB.
const folder = resolve('bench/lighthouse');
const command = join(folder, 'node_modules/lighthouse/cli/index.js');

const audit = z.object({ numericValue: z.number() });

const report = z.object({
  categories: z.object({ performance: z.object({ score: z.number() }) }),
  audits: z.object({
    'first-contentful-paint': audit,
    'largest-contentful-paint': audit,
    'total-blocking-time': audit,
  }),
});

export type LighthouseReport = z.infer<typeof report>;

function install() {
  console.log('Installing Lighthouse…');
  const args = ['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', args, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
}

/** One mobile run with Lighthouse's default throttling, in a browser of its own. */
export async function runLighthouse(url: string, chromiumPath: string): Promise<LighthouseReport> {
  if (!existsSync(command)) install();

  // Chromium's sandbox cannot start as root, and this browser opens only our own page.
  const flags = ['--headless=new', '--no-sandbox', ...offlineFlags];
  const args = [
    url,
    '--only-categories=performance',
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
    `--chrome-flags=${flags.map((flag) => flag.replace(/=(.*)/, '="$1"')).join(' ')}`,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, [command, ...args], {
    env: { ...process.env, CHROME_PATH: chromiumPath },
    maxBuffer: 2 ** 26,
  });
  return report.parse(JSON.parse(stdout));
}
