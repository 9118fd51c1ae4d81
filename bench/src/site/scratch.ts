import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder that lasts until it is removed, or the benchmark ends. */
export function createScratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'foothold-bench-'));
  chmodSync(path, 0o755);

  function remove() {
    process.off('exit', remove);
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  }

  process.on('exit', remove);
  return { path, remove };
}
