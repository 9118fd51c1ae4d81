import { useEffect, useState } from 'react';
import { LabWorker, type WorkerStatus } from './lab-worker';

interface WorkerControls<Request, Reply> {
  status: WorkerStatus;
  /** Whether a request is unanswered, which it can be while the worker still loads. */
  isBusy: boolean;
  run: (request: Request) => Promise<Reply | undefined>;
  restart: () => void;
}

/** A worker that lives as long as the component. */
export function useLabWorker<Request, Reply>(url: URL): WorkerControls<Request, Reply> {
  const [status, setStatus] = useState<WorkerStatus>('loading');
  const [isBusy, setIsBusy] = useState(false);
  const [worker] = useState(() => new LabWorker<Request, Reply>(url, setStatus));

  useEffect(() => {
    worker.restart();
    return () => worker.end();
  }, [worker]);

  async function run(request: Request) {
    setIsBusy(true);
    const reply = await worker.run(request);
    setIsBusy(false);
    return reply;
  }

  return { status, isBusy, run, restart: () => worker.restart() };
}
