import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SandboxSettings } from './settings';

export interface SavedState<State> {
  state: State;
  save: () => void;
}

/** A stand-in's memory, kept in a file: a real provider forgets nothing when Foothold restarts. */
export function loadState<State>(
  { DATA_DIR }: SandboxSettings,
  name: string,
  initial: State,
): SavedState<State> {
  const folder = join(DATA_DIR, 'sandbox');
  const file = join(folder, `${name}.json`);
  mkdirSync(folder, { recursive: true });
  const state = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as State) : initial;

  function save() {
    writeFileSync(`${file}.new`, JSON.stringify(state));
    renameSync(`${file}.new`, file);
  }
  return { state, save };
}
