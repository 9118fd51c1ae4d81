// This runs before any package is installed, so it may use only Node's own modules.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkNodeVersion } from './check-node-version.mjs';
import { run } from './run.mjs';
import { takeTurns } from './take-turns.mjs';

const sourceFolders = ['apps', 'libs', 'services', 'tools'];
const buildSettings = /^(package-lock|nx|tsconfig\..+)\.json$/;
const notSource = /^(node_modules|test-support|\..*|.*\.test\..*)$/;

function sourceFilesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !notSource.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourceFilesIn(path) : [path];
    });
}

function fingerprintOf(files) {
  const hash = createHash('sha256');
  for (const file of files.toSorted()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Does the work unless the stamp says that it was last done on these same files. */
async function unlessFresh(stampFile, files, work) {
  const fingerprint = fingerprintOf(files);
  const isFresh = () => existsSync(stampFile) && readFileSync(stampFile, 'utf8') === fingerprint;
  if (isFresh()) return;

  await takeTurns(async () => {
    if (isFresh()) return;
    await work();
    writeFileSync(stampFile, fingerprint);
  });
}

export async function install() {
  checkNodeVersion();
  await unlessFresh('node_modules/.foothold-installed', ['package-lock.json'], () => {
    console.log('Installing packages…');
    const args = [
      'install',
      '--no-save',
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
    ];
    return run('npm', args, { isQuiet: true });
  });
}

/** Nx rebuilds only what changed, but takes seconds to find that nothing did; the stamp is quicker. */
export async function build() {
  await install();
  const settings = readdirSync('.').filter((name) => buildSettings.test(name));
  const files = [...settings, ...sourceFolders.flatMap(sourceFilesIn)];
  await unlessFresh('dist/.foothold-built', files, () => {
    console.log('Building…');
    return run('nx', ['run-many', '--target=build', '--output-style=static'], { isQuiet: true });
  });
}
