import { accessSync, constants, existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { StartupError } from '../startup-error';
import type { Program } from './known-programs';

/** Where conda installs programs for Foothold, leaving the user's own environments alone. */
export const condaPrefix = join(homedir(), '.cache', 'foothold', 'programs');

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function expandVersions(pattern: string): string[] {
  const [before = '', after] = pattern.split('*');
  if (after === undefined) return [pattern];

  const parent = dirname(`${before}*`);
  const prefix = basename(`${before}*`).slice(0, -1);
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => name.startsWith(prefix))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(parent, name, after));
}

export function findCommands(commands: string[], folders: string[] = []): string[] {
  const searched = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), ...folders];
  return commands
    .flatMap((command) => searched.map((folder) => join(folder, command)))
    .filter(isExecutable);
}

/** Every installed copy of a program, the preferred one first. */
export function findProgram({ title, commands, folders, setting }: Program): string[] {
  const named = process.env[setting];
  if (!named) {
    return findCommands(commands, [...folders.flatMap(expandVersions), join(condaPrefix, 'bin')]);
  }
  if (isExecutable(named)) return [realpathSync(named)];
  throw new StartupError(`${setting} does not name a program. Point it at ${title}, or unset it.`);
}
