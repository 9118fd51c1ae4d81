import { createWorkerThread, type RunInThread } from '@foothold/service-kit';
import type { FastifyInstance } from 'fastify';
import type * as tasks from './printer.worker';

/** The thread that holds pdfkit and the fonts. */
export type Printer = RunInThread<typeof tasks>;

export function createPrinter(app: FastifyInstance): Printer {
  return createWorkerThread<typeof tasks>(app, require.resolve('./printer.worker'));
}
