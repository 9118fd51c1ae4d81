import { spawn } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { freePorts, stopChild } from '@foothold/machine';
import { eventually } from '@foothold/testing';
import { makeSettings, run, workspaceRoot } from './test-support/workspace';

jest.setTimeout(300_000);

it('starts the real site with the unit’s command, on the settings that the script wrote', async () => {
  const folder = await makeSettings('server');
  symlinkSync(join(workspaceRoot, 'dist'), join(folder, 'dist'));
  const unit = readFileSync(join(folder, 'deploy/foothold.service'), 'utf8');
  const [program, ...args] = /^ExecStart=(.*)$/m.exec(unit)[1].split(' ');

  const ports = await freePorts(['site', 'providers']);
  const { PATH, HOME, POSTGRES_PATH } = process.env;
  const onLoopback = {
    PORT: String(ports.site),
    SMTP_URL: `smtp://127.0.0.1:${ports.providers}`,
    RAZORPAY_API_URL: `http://127.0.0.1:${ports.providers}`,
  };
  const options = { cwd: folder, env: { PATH, HOME, POSTGRES_PATH, ...onLoopback } };
  const site = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'inherit'] });

  try {
    const statusOf = async (path) => (await fetch(`http://127.0.0.1:${ports.site}${path}`)).status;
    await eventually(async () => expect(await statusOf('/readyz')).toBe(200), 180_000);
    expect(await statusOf('/sandbox/api/mail')).toBe(404);

    const create = ['dist/tools/cli/main.js', 'admin', 'create', 'owner@example.test'];
    expect((await run('node', create, options)).stdout).toContain('https://course.example.test/');
  } finally {
    await stopChild(site);
  }
  expect(site.exitCode).toBe(0);
});
