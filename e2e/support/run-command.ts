import { execFile } from 'node:child_process';
import { expect } from '@playwright/test';
import { builtCommand, environmentWith, newDataFolder } from './launch';

type Settings = Record<string, string>;

/** Runs a `foothold` command to its end, with no settings but those given. */
export function tryCommand(args: string[], settings: Settings, cwd = newDataFolder()) {
  const options = { cwd, env: environmentWith(settings) };
  const words = [builtCommand, ...args];

  return new Promise<{ status: number | null; output: string }>((resolve) => {
    const child = execFile(process.execPath, words, options, (_error, stdout, stderr) =>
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
