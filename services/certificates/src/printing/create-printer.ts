import { createWorker, type RunInWorker } from '@foothold/service-kit';
import type { FastifyInstance } from 'fastify';
import type * as tasks from './printer.worker';

/** The worker that holds pdfkit and the fonts. */
export type Printer = RunInWorker<typeof tasks>;

export function createPrinter(app: FastifyInstance): Printer {
  return createWorker<typeof tasks>(app, require.resolve('./printer.worker'), {
    isLowPriority: true,
  });
}
