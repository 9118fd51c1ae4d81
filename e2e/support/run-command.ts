import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { newDataFolder, workspaceRoot } from './launch';

type Settings = Record<string, string>;

/** Runs a `foothold` command to its end, with no settings but those given. */
export function tryCommand(args: string[], settings: Settings) {
  const { PATH, HOME, POSTGRES_PATH } = process.env;
  const options = { cwd: newDataFolder(), env: { PATH, HOME, POSTGRES_PATH, ...settings } };
  const main = join(workspaceRoot, 'dist/tools/cli/main.js');

  return new Promise<{ status: number | null; output: string }>((resolve) => {
    const child = execFile(process.execPath, [main, ...args], options, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, output: stderr + stdout }),
    );
  });
}

/** What a command that must succeed prints. */
export async function runCommand(args: string[], settings: Settings) {
  const { status, output } = await tryCommand(args, settings);
  expect(status, output).toBe(0);
  return output;
}
