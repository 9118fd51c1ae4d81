import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { programs, requireProgram } from '@foothold/machine';
import { createScratchFolder } from './test-database';

/** Makes a file with ffmpeg, and returns its path. `recipe` is the arguments before its name. */
export async function makeMedia(name: string, recipe: string, folder = createScratchFolder()) {
  const args = ['-loglevel', 'error', ...recipe.split(/\s+/), name];
  await promisify(execFile)(await requireProgram(programs.ffmpeg), args, { cwd: folder });
  return join(folder, name);
}
