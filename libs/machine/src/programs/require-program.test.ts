import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { requireProgram } from './require-program';

let root;
let program;

function writeExecutable(path, script = '') {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), `#!/bin/sh\n${script}`, { mode: 0o755 });
  return join(root, path);
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'foothold-programs-'));
  // A machine with nothing on it but what a test puts there.
  jest.replaceProperty(process, 'env', { PATH: join(root, 'bin') });
  jest.spyOn(console, 'log').mockReturnValue();
  program = {
    title: 'Widget',
    commands: ['widget'],
    folders: [join(root, 'lib/widget@*/bin')],
    setting: 'WIDGET_PATH',
    packages: { apt: 'widget', brew: 'widget@2' },
  };
});

afterEach(() => rmSync(root, { recursive: true }));

it('prefers the setting, then PATH, then the newest version in a known folder', async () => {
  writeExecutable('lib/widget@9/bin/widget');
  const newest = writeExecutable('lib/widget@15/bin/widget');
  expect(await requireProgram(program)).toBe(newest);

  const onPath = writeExecutable('bin/widget');
  expect(await requireProgram(program)).toBe(onPath);

  process.env.WIDGET_PATH = writeExecutable('mine/widget');
  expect(await requireProgram(program)).toMatch(/mine\/widget$/);
});

it('installs a missing program with the machine’s package manager', async () => {
  const packaged = writeExecutable('packages/widget@2');
  writeExecutable('bin/brew', `/bin/cp "${dirname(packaged)}/$2" "${root}/bin/widget"`);

  expect(await requireProgram(program)).toBe(join(root, 'bin/widget'));
});

it('gives the command to run when installing does not work', async () => {
  writeExecutable('bin/brew', 'exit 1');

  await expect(requireProgram(program)).rejects.toThrow(
    'Widget is not installed. Run: brew install widget@2',
  );
});

it('says what to do when there is no package manager, or the setting is wrong', async () => {
  await expect(requireProgram(program)).rejects.toThrow(
    'Widget is not installed. Install it, or set WIDGET_PATH.',
  );

  process.env.WIDGET_PATH = join(root, 'nothing');
  await expect(requireProgram(program)).rejects.toThrow('WIDGET_PATH does not name a program.');
});
