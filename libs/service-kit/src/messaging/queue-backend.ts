import type { QueueName } from '@foothold/contracts';
import {
  createPostgresBackend,
  Queue,
  runMigrations,
  Worker,
  type Job,
  type WorkerOptions,
} from 'bullmq';
import { Redis } from 'ioredis';
import { Pool } from 'pg';
import { cannotConnect } from '../database/open-database';
import type { ServiceSettings } from '../settings/service-settings';

export type BackendQueue = Pick<
  Queue,
  'add' | 'getJob' | 'getJobCounts' | 'getJobScheduler' | 'upsertJobScheduler' | 'close'
>;
export type BackendWorker = Pick<Worker, 'close'>;
export type Processor = (job: Job<unknown>) => Promise<void>;

/** BullMQ on PostgreSQL or on Redis. Nothing else knows which. */
export interface QueueBackend {
  createQueue(name: string): BackendQueue;
  createWorker(name: QueueName, processor: Processor): BackendWorker;
  ping(): Promise<unknown>;
  close(): Promise<unknown>;
}

type OnError = (error: Error) => void;

function workerOptions(queue: QueueName) {
  return {
    // One video takes every core that it can get.
    concurrency: queue === 'videos' ? 1 : 3,
    // By BullMQ's defaults a killed job waits a minute, and a second kill fails it for good.
    lockDuration: 10_000,
    stalledInterval: 5000,
    maxStalledCount: 10,
  } satisfies Partial<WorkerOptions>;
}

export function connectQueueBackend(settings: ServiceSettings, onError: OnError) {
  return settings.REDIS_URL
    ? connectRedis(settings.REDIS_URL, onError)
    : connectPostgres(settings.DATABASE_URL, onError);
}

async function connectPostgres(url: string, onError: OnError): Promise<QueueBackend> {
  // One pool for all queues. Each worker keeps a connection to listen on, and auth has four.
  const connection = new Pool({
    connectionString: url,
    options: '-c search_path=bullmq',
    max: 8,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
  });
  connection.on('error', onError);
  // Every queue adds an error listener of its own.
  connection.setMaxListeners(0);

  const client = await connection.connect().catch((error: unknown) => {
    throw cannotConnect('DATABASE_URL', error);
  });
  await runMigrations(client).finally(() => client.release());

  return {
    createQueue: (name) =>
      new Queue(name, { connection }, createPostgresBackend).on('error', onError),
    createWorker: (name, processor) =>
      new Worker(name, processor, { connection, ...workerOptions(name) }, createPostgresBackend).on(
        'error',
        onError,
      ),
    ping: () => connection.query('SELECT 1'),
    close: () => connection.end(),
  };
}

async function connectRedis(url: string, onError: OnError): Promise<QueueBackend> {
  // Workers wait out an outage. Senders fail at once instead, and the outbox tries again.
  const forWorkers = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  const forSenders = new Redis(url, { lazyConnect: true, enableOfflineQueue: false });
  const close = () => {
    forWorkers.disconnect();
    forSenders.disconnect();
    return Promise.resolve();
  };

  let firstError: unknown;
  forSenders.once('error', (error) => (firstError = error));
  await forSenders.connect().catch(async (error: unknown) => {
    await close();
    throw cannotConnect('REDIS_URL', firstError ?? error);
  });
  forSenders.on('error', onError);
  forWorkers.on('error', onError);

  return {
    createQueue: (name) => new Queue(name, { connection: forSenders }).on('error', onError),
    createWorker: (name, processor) =>
      new Worker(name, processor, { connection: forWorkers, ...workerOptions(name) }).on(
        'error',
        onError,
      ),
    ping: () => forSenders.ping(),
    close,
  };
}
