import { InMemoryFs } from 'just-bash';
import type { Disk, DiskEntry } from './machine';

const maxTotalBytes = 4_000_000;

/** The shell makes these again each time it starts. */
const shellsOwn = /^\/(bin|dev|proc|usr\/bin)(\/|$)/;

export async function mountDisk(disk: Disk) {
  const fs = new InMemoryFs({}, { maxTotalBytes });
  for (const [path, entry] of Object.entries(disk)) {
    if (entry.type === 'link') {
      await fs.symlink(entry.target, path);
    } else if (entry.type === 'folder') {
      await fs.mkdir(path, { recursive: true });
      await fs.chmod(path, entry.mode);
    } else {
      fs.writeFileSync(path, entry.content, 'utf8', { mode: entry.mode, mtime: entry.changedAt });
    }
  }
  return fs;
}

async function readEntry(fs: InMemoryFs, path: string): Promise<DiskEntry> {
  const { isSymbolicLink, isDirectory, mode, mtime } = await fs.lstat(path);
  if (isSymbolicLink) return { type: 'link', target: await fs.readlink(path) };
  if (isDirectory) return { type: 'folder', mode };
  return { type: 'file', content: await fs.readFileBuffer(path), mode, changedAt: mtime };
}

export async function readDisk(fs: InMemoryFs) {
  const disk: Disk = {};
  for (const path of fs.getAllPaths()) {
    if (!shellsOwn.test(path)) disk[path] = await readEntry(fs, path);
  }
  return disk;
}
