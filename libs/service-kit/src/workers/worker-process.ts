import { fork, type ChildProcess } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import pLimit from 'p-limit';
import type { Outcome, Task } from './task';

interface WorkerOptions {
  idleTimeoutMs: number;
  /** On a busy machine its tasks wait for requests, so it suits none that has a time limit. */
  isLowPriority: boolean;
}

/**
 * Runs tasks one at a time in a child process, which starts when needed and ends when idle.
 * A thread would do, but the allocator keeps some 30 MiB of an ended thread's memory for good.
 */
export class WorkerProcess {
  private child?: ChildProcess;
  private idleTimer?: NodeJS.Timeout;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly filename: string,
    private readonly options: WorkerOptions,
  ) {}

  run(task: Task, timeoutMs?: number): Promise<unknown> {
    return this.inTurn(() => this.perform(task, timeoutMs));
  }

  /** Lets the tasks in hand finish. */
  close(): Promise<void> {
    return this.inTurn(() => this.end());
  }

  private async perform(task: Task, timeoutMs?: number): Promise<unknown> {
    clearTimeout(this.idleTimer);
    if (!this.child?.connected) this.child = this.start();

    const outcome = await outcomeOf(this.child, task, timeoutMs).catch((error: unknown) => {
      this.end();
      throw error;
    });
    this.idleTimer = setTimeout(() => this.end(), this.options.idleTimeoutMs);
    if ('error' in outcome) throw outcome.error;
    return outcome.result;
  }

  private start(): ChildProcess {
    const child = fork(require.resolve('./run-tasks.worker'), [this.filename], {
      execArgv: [],
      // Carries dates and bytes, which JSON would not.
      serialization: 'advanced',
    });
    if (child.pid && this.options.isLowPriority) {
      setPriority(child.pid, constants.priority.PRIORITY_LOW);
    }
    return child;
  }

  private end() {
    clearTimeout(this.idleTimer);
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }
}

export class WorkerTimeout extends Error {}

function outcomeOf(child: ChildProcess, task: Task, timeoutMs?: number): Promise<Outcome> {
  let timer: NodeJS.Timeout | undefined;

  return new Promise<Outcome>((resolve, reject) => {
    child.once('message', resolve);
    child.once('error', reject);
    child.once('exit', () => reject(new Error(`The worker ended during ${task.name}`)));
    if (timeoutMs) timer = setTimeout(() => reject(new WorkerTimeout(task.name)), timeoutMs);
    child.send(task, (error) => {
      if (error) reject(error);
    });
  }).finally(() => {
    clearTimeout(timer);
    for (const event of ['message', 'error', 'exit']) child.removeAllListeners(event);
  });
}
