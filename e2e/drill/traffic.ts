import { EventEmitter } from 'node:events';

export interface Exchange {
  key: string;
  /** `cut` is a connection that was refused or broken; `hung` one that never gave an answer. */
  outcome: number | 'cut' | 'hung';
  startedAt: number;
  ms: number;
}

export const hasFailed = ({ outcome }: Exchange) => typeof outcome === 'string' || outcome >= 500;

/** Every request that the learners make. Emits a route's key as a request to it sets off. */
export class Traffic extends EventEmitter {
  readonly exchanges: Exchange[] = [];

  constructor(readonly hungAfterMs = 30_000) {
    super();
  }

  /** The whole reply, or nothing if it was cut or hung. */
  async record(key: string, send: () => Promise<Response>): Promise<Response | undefined> {
    const startedAt = Date.now();
    const answering = send().then(async (response) => {
      await response.clone().arrayBuffer();
      return response;
    });
    this.emit(key);

    let timer: NodeJS.Timeout;
    const reply = await Promise.race([
      answering.catch(() => 'cut' as const),
      new Promise<'hung'>((resolve) => (timer = setTimeout(resolve, this.hungAfterMs, 'hung'))),
    ]);
    clearTimeout(timer);

    const outcome = typeof reply === 'string' ? reply : reply.status;
    this.exchanges.push({ key, outcome, startedAt, ms: Date.now() - startedAt });
    return typeof reply === 'string' ? undefined : reply;
  }

  /** Resolves as the nth request to a route, counted from now, sets off. */
  whenSending(key: string, nth: number) {
    let seen = 0;
    return new Promise<void>((resolve) => {
      const count = () => {
        if (++seen < nth) return;
        this.off(key, count);
        resolve();
      };
      this.on(key, count);
    });
  }

  failuresSince(time: number) {
    return this.exchanges.filter((exchange) => hasFailed(exchange) && exchange.startedAt >= time);
  }
}
