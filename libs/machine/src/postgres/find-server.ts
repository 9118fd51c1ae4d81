import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../programs/find-program';
import { programs } from '../programs/known-programs';
import { requireProgram } from '../programs/require-program';
import { StartupError } from '../startup-error';

function majorVersionOf(postgres: string) {
  return /\d+/.exec(spawnSync(postgres, ['--version'], { encoding: 'utf8' }).stdout)?.[0];
}

/** The `postgres` program for a cluster, which only the major version that made it can open. */
export async function findServer(folder: string): Promise<string> {
  const preferred = await requireProgram(programs.postgres);
  const versionFile = join(folder, 'PG_VERSION');
  // The real path has `initdb` beside it; a link on PATH may not.
  if (!existsSync(versionFile)) return realpathSync(preferred);

  const needed = readFileSync(versionFile, 'utf8').trim();
  const matching = findProgram(programs.postgres).find((path) => majorVersionOf(path) === needed);
  if (matching) return matching;
  throw new StartupError(
    `The database in ${folder} needs PostgreSQL ${needed}. Install that version, or set POSTGRES_PATH.`,
  );
}
