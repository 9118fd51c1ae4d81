import { mkdtemp, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAssetReader } from './app-assets';

let folder: string;
beforeAll(async () => (folder = await mkdtemp(join(tmpdir(), 'foothold-assets-'))));
afterAll(() => rm(folder, { recursive: true }));

async function release(number: number) {
  const files = (kind: string) => ({ sync: [`app.${number}.${kind}`], async: [`lazy.${kind}`] });
  const manifest = {
    metaData: { publicPath: '/apps/marketing/', remoteEntry: { name: `entry.${number}.js` } },
    exposes: [{ assets: { js: files('js'), css: files('css') } }],
  };
  const file = join(folder, 'mf-manifest.json');
  await writeFile(file, JSON.stringify(manifest));
  await utimes(file, number, number);
}

it('names the files of the newest release, without the lazy ones', async () => {
  const readAssets = createAssetReader(folder);
  await release(1);
  await readAssets();

  await release(2);

  expect(await readAssets()).toEqual({
    styles: ['/apps/marketing/app.2.css'],
    scripts: ['/apps/marketing/entry.2.js', '/apps/marketing/app.2.js'],
  });
});
