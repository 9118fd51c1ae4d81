import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';

interface Manifest {
  metaData: { publicPath: string; remoteEntry: { name: string } };
  exposes: { assets: Record<'js' | 'css', { sync: string[] }> }[];
}

export interface AppAssets {
  styles: string[];
  scripts: string[];
}

function assetsIn({ metaData, exposes }: Manifest): AppAssets {
  const toUrl = (file: string) => metaData.publicPath + file;
  const filesOf = (kind: 'js' | 'css') => exposes.flatMap(({ assets }) => assets[kind].sync);
  return {
    styles: filesOf('css').map(toUrl),
    scripts: [metaData.remoteEntry.name, ...filesOf('js')].map(toUrl),
  };
}

/** Gives the files that the app needs at once. A release switches the manifest while we run. */
export function createAssetReader(publicFolder: string) {
  const file = join(publicFolder, 'mf-manifest.json');
  let known: { changedAt: number; assets: AppAssets } | undefined;

  return async (): Promise<AppAssets> => {
    const { mtimeMs } = await stat(file);
    if (known?.changedAt !== mtimeMs) {
      const manifest = JSON.parse(await readFile(file, 'utf8')) as Manifest;
      known = { changedAt: mtimeMs, assets: assetsIn(manifest) };
    }
    return known.assets;
  };
}
