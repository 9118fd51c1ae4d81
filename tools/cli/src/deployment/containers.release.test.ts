// With no Docker engine at hand, each container is played by a process on loopback. It has the
// files that the Dockerfile copies, its entry point, and the settings that Compose gives it.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { freePorts, startCluster, stopChild } from '@foothold/machine';
import { eventually, startRedis } from '@foothold/testing';
import { partsFor } from '../launcher/parts';
import { StopList } from '../launcher/stop-list';
import { layOut, readImage } from './test-support/read-image';
import { startCaddy } from './test-support/start-caddy';
import { makeSettings, newFolder, readContainers, run } from './test-support/workspace';

jest.setTimeout(300_000);

const parts = partsFor('production');
const stops = new StopList();
let ports;
let containers;
let onLoopback;

function asProcess(name) {
  const image = readImage(containers[name].build);
  const given = Object.entries({ ...image.environment, ...containers[name].environment });
  const moved = given
    .filter(([, value]) => value)
    .map(([setting, value]) => [
      setting,
      value.replace(/^http:\/\/(\w+):3000$/, (_, host) => `http://127.0.0.1:${ports[host]}`),
    ]);
  const env = { ...Object.fromEntries(moved), ...onLoopback, PORT: String(ports[name]) };
  return { entrypoint: image.entrypoint, options: { cwd: layOut(image), env } };
}

function foothold(...args) {
  return run('node', ['dist/tools/cli/main.js', ...args], asProcess('foothold').options);
}

function checkHealth(part) {
  const [, program, ...args] = containers[part].healthcheck.test;
  return run(
    program,
    args.map((arg) => arg.replace(':3000', `:${ports[part]}`)),
  );
}

beforeAll(async () => {
  ports = await freePorts([...parts, 'foothold', 'caddy', 'health', 'providers']);
  const folder = await makeSettings('compose');
  const database = await startCluster({
    folder: join(folder, 'postgres'),
    logFile: join(folder, 'postgres.log'),
    password: 'password',
    isDisposable: true,
  });
  stops.add(database.stop);
  const redis = await startRedis();
  stops.add(redis.stop);
  const caddy = await startCaddy(ports);
  stops.add(caddy.stop);

  containers = await readContainers(folder, { PUBLIC_URL: caddy.url });
  onLoopback = {
    PATH: process.env.PATH,
    HOST: '127.0.0.1',
    DATA_DIR: newFolder(),
    DATABASE_URL: database.url,
    REDIS_URL: redis.url,
    SMTP_URL: `smtp://127.0.0.1:${ports.providers}`,
    RAZORPAY_API_URL: `http://127.0.0.1:${ports.providers}`,
  };
});

afterAll(() => stops.stopAll());

it('migrates and exits when asked to, as in a Kubernetes init container', async () => {
  const { entrypoint, options } = asProcess('billing');
  const migrate = (MODE) =>
    run(entrypoint[0], [...entrypoint.slice(1), 'migrate'], {
      ...options,
      env: { ...options.env, MODE },
    });

  await migrate('production');

  await expect(migrate('sandbox')).rejects.toThrow('This database was made in production mode');
});

it('serves the site through Caddy, and makes its first administrator', async () => {
  await expect(checkHealth('gateway')).rejects.toThrow();
  for (const part of parts) {
    const { entrypoint, options } = asProcess(part);
    const stdio = ['ignore', 'ignore', 'inherit'];
    const child = spawn(entrypoint[0], entrypoint.slice(1), { ...options, stdio });
    stops.add(() => stopChild(child));
  }
  const site = containers.caddy.environment.PUBLIC_URL;
  await eventually(async () => expect((await fetch(`${site}/readyz`)).status).toBe(200), 180_000);
  for (const part of parts) await checkHealth(part);

  expect(await (await fetch(site)).text()).toMatch(/<h1[^>]*>.*₹99/s);

  const { stdout } = await foothold('admin', 'create', 'owner@example.test');
  const login = await fetch(`${site}/api/auth/login-link`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ token: /link=(\S+)/.exec(stdout)[1] }),
  });
  expect(await login.json()).toMatchObject({ email: 'owner@example.test' });

  await expect(foothold('doctor')).rejects.toMatchObject({
    stdout: expect.stringMatching(/ok +Database.*ok +Redis.*ok +Site.*PROBLEM +Mail/s),
    stderr: expect.stringContaining('docker compose run --rm foothold doctor'),
  });
});
