import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createScratchFolder } from '@foothold/testing';
import { buildAppHost } from '.';

const APPS_DIR = createScratchFolder();
const build = {
  'learn/public/mf-manifest.json': '{}',
  'learn/public/assets/app.0123456789.js': 'plain',
  'learn/public/assets/app.0123456789.js.br': 'squeezed',
  'learn/renderer.js': `exports.default = async (app, { publicUrl }) => app.get('/render', () => publicUrl);`,
};
let host;

beforeAll(async () => {
  for (const [path, content] of Object.entries(build)) {
    mkdirSync(dirname(join(APPS_DIR, path)), { recursive: true });
    writeFileSync(join(APPS_DIR, path), content);
  }
  host = await buildAppHost('learn', {
    APPS_DIR,
    LOG_LEVEL: 'silent',
    PUBLIC_URL: 'https://example.test',
  });
});

afterAll(async () => {
  await host.close();
  rmSync(APPS_DIR, { recursive: true });
});

it('serves hashed files precompressed and cached for good', async () => {
  const reply = await host.inject({
    url: '/apps/learn/assets/app.0123456789.js',
    headers: { 'accept-encoding': 'br' },
  });

  expect(reply.body).toBe('squeezed');
  expect(reply.headers).toMatchObject({
    'content-encoding': 'br',
    'cache-control': 'public, max-age=31536000, immutable',
  });
});

it('never lets the manifest go stale', async () => {
  expect((await host.inject('/apps/learn/mf-manifest.json')).headers['cache-control']).toBe(
    'no-cache',
  );
});

it('runs the build’s renderer without publishing its code', async () => {
  expect((await host.inject('/render')).body).toBe('https://example.test');
  expect((await host.inject('/apps/learn/renderer.js')).statusCode).toBe(404);
});

it('is not ready without a build', async () => {
  const empty = await buildAppHost('admin', { APPS_DIR, LOG_LEVEL: 'silent' });

  expect((await host.inject('/readyz')).statusCode).toBe(200);
  expect((await empty.inject('/readyz')).statusCode).toBe(503);
  await empty.close();
});
