import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import type { FileStore } from './file-store';

const draftName = /\.[\da-f-]{36}\.part$/;

/** For a file or folder that is not there, which is no fault. */
function ignoreMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
}

async function* keysIn(folder: string, prefix = ''): AsyncIterable<string> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(ignoreMissing);
  for (const entry of entries ?? []) {
    const key = prefix + entry.name;
    if (entry.isDirectory()) yield* keysIn(join(folder, entry.name), `${key}/`);
    else if (!draftName.test(key)) yield key;
  }
}

export function createDiskFileStore(folder: string): FileStore {
  const root = resolve(folder);

  function pathOf(key: string) {
    const path = resolve(root, key);
    if (!path.startsWith(root + sep)) throw new Error('A file key must stay inside its store');
    return path;
  }

  async function sizeOf(key: string) {
    return (await stat(pathOf(key)).catch(ignoreMissing))?.size;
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

    sizeOf,

    async *list() {
      for await (const key of keysIn(root)) {
        const size = await sizeOf(key);
        if (size !== undefined) yield { key, size };
      }
    },

    remove: (key) => rm(pathOf(key), { force: true }),

    removeFolder: (key) => rm(pathOf(key), { force: true, recursive: true }),
  };
}
