import { StartupError } from '@foothold/machine';
import { explainFileFailure } from '../file-failure';
import { StopList } from '../launcher/stop-list';
import { whenAskedToStop } from '../launcher/stop-request';

/** Runs a long task, and tidies up after it whether it ends, fails or is interrupted. */
export async function runTask<Result>(name: string, task: (stops: StopList) => Promise<Result>) {
  const stops = new StopList();
  const interruption = whenAskedToStop().then(() => {
    throw new StartupError(`The ${name} was stopped before it was finished.`);
  });
  try {
    return await Promise.race([task(stops), interruption]);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`The ${name} failed. ${reasonOf(error)}`, { cause: error });
  } finally {
    await stops.stopAll();
  }
}

function reasonOf(error: unknown) {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOSPC') return 'The disk is full.';
  return explainFileFailure(error) ?? (message || String(code));
}
