import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { hasExited } from '@foothold/machine';
import type { Environment, PartReport } from '@foothold/service-kit/http';
import { workspaceRoot } from '../launch';

interface PartPlan {
  name: string;
  /** The project whose build runs, and its arguments. */
  command: [project: string, ...args: string[]];
  environment: Environment;
}

export interface LogEntry {
  time: string;
  msg: string;
  job?: string;
  jobId?: string;
}

/** One built program in a process of its own. Nothing restarts it unasked, so a crash shows. */
export class Part {
  readonly lines: string[] = [];
  crashes = 0;
  private child?: ChildProcess;
  private shouldRun = false;

  constructor(private readonly plan: PartPlan) {}

  get name() {
    return this.plan.name;
  }

  get url() {
    return `http://127.0.0.1:${this.plan.environment.PORT}`;
  }

  async start() {
    const { command, environment } = this.plan;
    const [project, ...args] = command;
    // A forked part ends by itself if this process dies.
    const child = fork(join(workspaceRoot, 'dist', project, 'main.js'), args, {
      env: environment,
      execArgv: [],
      silent: true,
    });
    this.child = child;
    this.shouldRun = true;
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => this.lines.push(line));
    }

    await new Promise<void>((resolve, reject) => {
      const fail = (reason: string) => reject(new Error(`${this.name} did not start: ${reason}`));
      child.once('message', (report: PartReport) =>
        report.state === 'listening' ? resolve() : fail(report.reason),
      );
      child.once('exit', () => {
        if (this.shouldRun) this.crashes++;
        fail(this.lines.slice(-20).join('\n'));
      });
    });
  }

  stop() {
    return this.end('SIGTERM');
  }

  kill() {
    return this.end('SIGKILL');
  }

  /** A frozen part accepts connections and never answers. */
  freeze() {
    this.child?.kill('SIGSTOP');
  }

  logged(message: string): LogEntry[] {
    return this.lines
      .filter((line) => line.startsWith('{') && line.endsWith(`"msg":"${message}"}`))
      .map((line) => JSON.parse(line));
  }

  private async end(signal: NodeJS.Signals) {
    const { child } = this;
    this.shouldRun = false;
    if (!child || hasExited(child)) return;
    child.kill(signal);
    await once(child, 'exit');
  }
}
