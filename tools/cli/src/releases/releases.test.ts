import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ReleaseStore } from '@foothold/app-host';
import { createScratchFolder } from '@foothold/testing';
import { listReleases, publishRelease, rollBack } from './releases';

let scratch;
let store;

function writeBuild(name, app = 'learn') {
  const folder = join(scratch, name);
  const manifest = { publicPath: `/apps/${app}/`, files: [`assets/${name}.js`] };
  mkdirSync(join(folder, 'public/assets'), { recursive: true });
  writeFileSync(join(folder, 'public/mf-manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, `public/assets/${name}.js`), name);
  return folder;
}

const publish = (name) => publishRelease(store, writeBuild(name));

beforeEach(() => {
  scratch = createScratchFolder();
  store = new ReleaseStore('learn', { APPS_DIR: scratch, DATA_DIR: scratch });
  writeBuild('learn');
});

afterEach(() => rmSync(scratch, { recursive: true }));

it('keeps a copy of each build, and makes the newest live', async () => {
  for (let count = 1; count <= 10; count++) await publish(`build-${count}`);
  rmSync(join(scratch, 'build-10'), { recursive: true });

  const [newest, earlier] = await listReleases(store);
  expect([newest, earlier]).toEqual([
    { release: '10', isLive: true, publishedAt: expect.stringMatching(/^\d{4}-/) },
    { release: '9', isLive: false, publishedAt: expect.any(String) },
  ]);
  const chunk = join(store.folderOf('10'), 'public/assets/build-10.js');
  expect(readFileSync(chunk, 'utf8')).toBe('build-10');
});

it('rolls back to what was live before, past a release that was withdrawn', async () => {
  await publish('good');
  await publish('bad');
  await rollBack(store);
  await publish('worse');

  expect([await rollBack(store), await rollBack(store)]).toEqual(['1', 'installed']);
  await expect(rollBack(store)).rejects.toThrow('learn has no earlier release.');
  await rollBack(store, '3');
  expect(await store.current()).toBe('3');
});

it('refuses to roll back to a release that is unknown or damaged', async () => {
  await publish('first');
  await publish('second');
  rmSync(join(store.folderOf('1'), 'public/assets'), { recursive: true });

  await expect(rollBack(store, '../x')).rejects.toThrow('Its releases: 2, 1, installed.');
  await expect(rollBack(store)).rejects.toThrow('public/assets/first.js is missing');
  expect(await store.current()).toBe('2');
});

it('refuses a folder that is empty, unfinished or another app’s, and changes nothing', async () => {
  await publish('good');
  const unfinished = writeBuild('unfinished');
  rmSync(join(unfinished, 'public/assets/unfinished.js'));

  await expect(publishRelease(store, scratch)).rejects.toThrow('mf-manifest.json is missing');
  await expect(publishRelease(store, unfinished)).rejects.toThrow('unfinished.js is missing');
  await expect(publishRelease(store, writeBuild('other', 'admin'))).rejects.toThrow('another app');
  expect([await store.current(), readdirSync(store.folder)]).toEqual(['1', ['1', 'current']]);
});
