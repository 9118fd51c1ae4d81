export type WorkerStatus = 'loading' | 'ready' | 'running' | 'failed';

const loadLimitMs = 120_000;
const runLimitMs = 60_000;

/** Runs one request at a time in a worker. Stopping ends the worker, so nothing can ignore it. */
export class LabWorker<Request, Reply> {
  private worker?: Worker;
  private timer?: ReturnType<typeof setTimeout>;
  private hasLoaded = false;
  private settle?: (reply?: Reply) => void;

  constructor(
    private readonly url: URL,
    private readonly onStatus: (status: WorkerStatus) => void,
  ) {}

  /** Starts afresh, which also stops whatever is running. */
  restart() {
    this.end();
    this.worker = new Worker(this.url);
    this.worker.onmessage = ({ data }) => this.receive(data as Reply);
    this.worker.onerror = () => this.fail();
    this.enter('loading');
  }

  /** Gives undefined if the request was stopped. One made during the load waits for it. */
  run(request: Request) {
    if (!this.worker) this.restart();
    this.worker?.postMessage(request);
    if (this.hasLoaded) this.enter('running');
    return new Promise<Reply | undefined>((resolve) => (this.settle = resolve));
  }

  end() {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
    this.hasLoaded = false;
    this.finish();
  }

  private receive(reply: Reply) {
    if (this.hasLoaded) this.finish(reply);
    this.hasLoaded = true;
    this.enter(this.settle ? 'running' : 'ready');
  }

  private finish(reply?: Reply) {
    this.settle?.(reply);
    this.settle = undefined;
  }

  private fail() {
    this.end();
    this.onStatus('failed');
  }

  private enter(status: WorkerStatus) {
    clearTimeout(this.timer);
    if (status === 'loading') this.timer = setTimeout(() => this.fail(), loadLimitMs);
    if (status === 'running') this.timer = setTimeout(() => this.restart(), runLimitMs);
    this.onStatus(status);
  }
}
