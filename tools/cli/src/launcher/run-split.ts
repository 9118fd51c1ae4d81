import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { StartupError, stopChild } from '@foothold/machine';
import type { Environment, PartReport } from '@foothold/service-kit/http';
import { buildsFolder } from '../installation';
import { isApp, type PartName } from './parts';
import type { EnvironmentOf } from './plan-environments';
import type { StopList } from './stop-list';

const restartDelayMs = 1000;

function programOf(part: PartName) {
  if (isApp(part)) return { folder: 'tools/app-host', args: [part] };
  return { folder: part === 'sandbox' ? 'tools/sandbox' : `services/${part}`, args: [] };
}

/** One part's process, started again whenever it ends unasked. */
class PartProcess {
  private child?: ChildProcess;
  private restartTimer?: NodeJS.Timeout;
  private shouldRun = false;

  constructor(
    private readonly part: PartName,
    private readonly environment: Environment,
  ) {}

  async start() {
    await this.spawn();
    this.shouldRun = true;
  }

  async stop() {
    this.shouldRun = false;
    clearTimeout(this.restartTimer);
    if (this.child) await stopChild(this.child);
  }

  private spawn(): Promise<void> {
    const { folder, args } = programOf(this.part);
    // Detached, so that Ctrl-C reaches only the launcher, which stops the parts in order.
    const child = fork(join(buildsFolder, folder, 'main.js'), args, {
      env: this.environment,
      detached: true,
    });
    this.child = child;

    return new Promise((resolve, reject) => {
      child.once('message', (report: PartReport) => {
        if (report.state === 'listening') resolve();
        else reject(new StartupError(report.reason));
      });
      child.once('close', () => {
        reject(
          new StartupError(`The ${this.part} process ended while starting; see its output above.`),
        );
        if (this.shouldRun) this.restartSoon();
      });
    });
  }

  private restartSoon() {
    console.error(`The ${this.part} process ended. Starting it again.`);
    this.restartTimer = setTimeout(() => {
      this.spawn().catch((error: unknown) => console.error((error as StartupError).message));
    }, restartDelayMs);
  }
}

/** Split mode: a process for each part, running the same builds that separate hosts would. */
export async function runSplit(parts: PartName[], environmentOf: EnvironmentOf, stops: StopList) {
  async function startAll(group: PartName[]) {
    const processes = group.map((part) => new PartProcess(part, environmentOf(part)));
    stops.add(() => Promise.all(processes.map((running) => running.stop())));
    await Promise.all(processes.map((running) => running.start()));
  }

  // The gateway opens last and closes first, so visitors never meet a half-started site.
  await startAll(parts.filter((part) => part !== 'gateway'));
  await startAll(parts.filter((part) => part === 'gateway'));
}
