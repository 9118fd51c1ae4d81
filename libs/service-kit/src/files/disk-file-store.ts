import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import type { FileStore } from './file-store';

export function createDiskFileStore(folder: string): FileStore {
  const root = resolve(folder);

  function pathOf(key: string) {
    const path = resolve(root, key);
    if (!path.startsWith(root + sep)) throw new Error('A file key must stay inside its store');
    return path;
  }

  return {
    async write(key, content) {
      const path = pathOf(key);
      const draft = `${path}.${randomUUID()}.part`;
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(draft, content, { flush: true });
        await rename(draft, path);
      } finally {
        await rm(draft, { force: true });
      }
    },

    async read(key, range) {
      const file = await open(pathOf(key));
      return file.createReadStream(range);
    },

    async sizeOf(key) {
      try {
        return (await stat(pathOf(key))).size;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
        throw error;
      }
    },

    remove: (key) => rm(pathOf(key), { force: true }),

    removeFolder: (key) => rm(pathOf(key), { force: true, recursive: true }),
  };
}
