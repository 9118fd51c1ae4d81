import { execFile, execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import { chromiumFlags } from './chromium-flags';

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

/** One mobile run with the default throttling. Without a `port`, it starts a browser of its own. */
export async function runLighthouse(url: string, chromiumPath: string, port?: number) {
  if (!existsSync(command)) install();

  const quoted = chromiumFlags.map((flag) => flag.replace(/=(.*)/, '="$1"'));
  const args = [
    url,
    '--only-categories=performance',
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
    port ? `--port=${port}` : `--chrome-flags=--headless ${quoted.join(' ')}`,
  ];
  return report.parse(JSON.parse(await reportText(args, chromiumPath)));
}

async function reportText(args: string[], chromiumPath: string, triesLeft = 3): Promise<string> {
  try {
    const { stdout } = await promisify(execFile)(process.execPath, [command, ...args], {
      env: { ...process.env, CHROME_PATH: chromiumPath },
      maxBuffer: 2 ** 26,
    });
    return stdout;
  } catch (error) {
    // Now and then its trace misses the start of the page, and it asks to be run again.
    if (triesLeft === 1 || !String(error).includes('NO_NAVSTART')) throw error;
    return reportText(args, chromiumPath, triesLeft - 1);
  }
}
