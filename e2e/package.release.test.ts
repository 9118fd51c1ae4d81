import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from './support/fixtures';
import { walkJourney } from './support/journey';
import { newDataFolder, startSite, workspaceRoot } from './support/launch';
import { SiteClient } from './support/site-client';

// An install from git builds everything from nothing.
test.describe.configure({ timeout: 900_000 });

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd })).stdout;
}

const npmInstall = ['install', '--prefer-offline', '--no-audit', '--no-fund'];

async function installInEmptyFolder(source: string) {
  const folder = newDataFolder();
  await run(folder, 'npm', ...npmInstall, `--prefix=${folder}`, source);
  return folder;
}

/** A repository of the checkout as it stands, so that uncommitted work is tested too. */
async function commitCopyOfCheckout() {
  const copy = newDataFolder();
  const list = await run(workspaceRoot, 'git', 'ls-files', '-zco', '--exclude-standard');
  for (const file of list.split('\0').filter(Boolean)) {
    const source = join(workspaceRoot, file);
    if (existsSync(source)) cpSync(source, join(copy, file));
  }

  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.test'];
  await run(copy, 'git', 'init');
  await run(copy, 'git', 'add', '.');
  await run(copy, 'git', ...author, 'commit', '--quiet', '--no-gpg-sign', '--message=Copy');
  return copy;
}

async function walkJourneyIn(installedIn: string, args: string[], { browser, page }) {
  const running = await startSite({ installedIn, args });
  try {
    const site = new SiteClient(running.url, running.settings.DATA_DIR);
    await walkJourney({ browser, page, site, admin: await site.logIn(site.adminAccount) });
  } finally {
    await running.stop();
    await running.closed;
  }
}

/** The packages that a built file loads. */
function packagesLoadedBy(file: string) {
  const calls = readFileSync(file, 'utf8').matchAll(
    /\brequire(?:\.resolve)?\("((?:@[^/]+\/)?[^./"][^/"]*)/g,
  );
  return [...calls].map(([, name]) => name).filter((name) => !isBuiltin(name));
}

test('the packed tarball is lean and complete, and runs the journey', async ({ browser, page }) => {
  const shelf = newDataFolder();
  const output = await run(workspaceRoot, 'npm', 'pack', '--json', `--pack-destination=${shelf}`);
  const [tarball] = JSON.parse(output);
  const paths = tarball.files.map(({ path }) => path);
  expect(paths.filter((path) => /\.(tsx?|map|env)$|\.test\.|^\.|\/\./.test(path))).toEqual([]);

  const folder = await installInEmptyFolder(join(shelf, tarball.filename));
  const installed = join(folder, 'node_modules/foothold');

  await test.step('servers load only what the package depends on', () => {
    const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    const loaded = paths
      .filter((path) => /^dist\/.*\.js$/.test(path) && !path.includes('/public/'))
      .flatMap((path) => packagesLoadedBy(join(installed, path)));
    expect(loaded).toContain('fastify');
    expect(loaded.filter((name) => !(name in dependencies))).toEqual([]);
  });

  await test.step('messages name the command as it was typed', async () => {
    const report = await run(folder, 'npx', '--no', '--', 'foothold', 'doctor');
    expect(report).toContain('npx foothold start');
  });

  await walkJourneyIn(folder, [], { browser, page });
});

test('an install from git builds itself, and runs the journey split', async ({ browser, page }) => {
  const folder = await installInEmptyFolder(`git+file://${await commitCopyOfCheckout()}`);

  await walkJourneyIn(folder, ['--split'], { browser, page });
});

test('an install in a checkout builds nothing', async () => {
  const checkout = newDataFolder();
  const { scripts } = JSON.parse(readFileSync(join(workspaceRoot, 'package.json'), 'utf8'));
  writeFileSync(join(checkout, 'package.json'), JSON.stringify({ scripts }));
  cpSync(join(workspaceRoot, 'tools/workspace'), join(checkout, 'tools/workspace'), {
    recursive: true,
  });

  await run(checkout, 'npm', ...npmInstall);
  await run(checkout, 'npm', 'ci', '--no-audit');

  expect(readdirSync(checkout).sort()).toEqual(['package-lock.json', 'package.json', 'tools']);
});
