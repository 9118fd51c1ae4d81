import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { programs, requireProgram } from '@foothold/machine';
import { chromiumFlags } from './chromium-flags';
import { startSite, workspaceRoot } from './launch';

/** Starts the site that most tests share, unless SITE_URL and SITE_DATA_DIR name a running one. */
export default async function globalSetup() {
  process.env.CHROMIUM_PATH = await requireProgram(programs.chromium);
  process.env.E2E_CHROMIUM_FLAGS = (await chromiumFlags(process.env.CHROMIUM_PATH)).join(' ');
  process.env.PDFTOPPM_PATH = await requireProgram(programs.pdftoppm);
  process.env.FFMPEG_PATH = await requireProgram(programs.ffmpeg);

  const scratch = mkdtempSync(join(tmpdir(), 'foothold-e2e-'));
  process.env.E2E_SCRATCH_DIR = scratch;

  const site = process.env.SITE_URL ? undefined : await startSite({ args: ['--split'] });
  process.env.SITE_URL ??= site?.url;
  process.env.SITE_DATA_DIR ??= site?.settings.DATA_DIR;

  return async () => {
    await site?.stop();
    const results = join(workspaceRoot, 'test-results');
    mkdirSync(results, { recursive: true });
    writeFileSync(join(results, 'site.log'), site?.output() ?? '');
    rmSync(scratch, { recursive: true, force: true });
  };
}
