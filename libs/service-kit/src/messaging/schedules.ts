import type { FastifyBaseLogger } from 'fastify';
import type { BackendQueue } from './queue-backend';

interface Schedule {
  seconds: number;
  task: () => Promise<unknown>;
}

const reregisterMs = 30_000;

/** Recurring tasks, as BullMQ job schedulers: each runs once however many replicas there are. */
export class Schedules {
  private readonly schedules = new Map<string, Schedule>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly log: FastifyBaseLogger) {}

  every(name: string, seconds: number, task: Schedule['task']) {
    this.schedules.set(name, { seconds, task });
  }

  async run(name: string) {
    const schedule = this.schedules.get(name);
    if (!schedule) throw new Error(`No task is called ${name}`);
    await schedule.task();
  }

  /** Registers the schedulers now, and again whenever the queue has lost them. */
  async start(queue: BackendQueue) {
    await this.registerMissing(queue);
    this.timer = setInterval(() => {
      this.registerMissing(queue).catch((err: unknown) => {
        this.log.warn({ err }, 'could not check the schedules');
      });
    }, reregisterMs);
  }

  stop() {
    clearInterval(this.timer);
  }

  private async registerMissing(queue: BackendQueue) {
    for (const [name, { seconds }] of this.schedules) {
      const every = seconds * 1000;
      const registered = await queue.getJobScheduler(name);
      if (registered?.every === every) continue;

      const opts = { removeOnComplete: true, removeOnFail: 20 };
      await queue.upsertJobScheduler(name, { every }, { name, opts });
    }
  }
}
