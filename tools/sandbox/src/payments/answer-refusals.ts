import type { FastifyInstance } from 'fastify';
import { ZodError } from 'zod';
import { Refusal } from './ledger';

/** Answers a refusal, or input of the wrong shape, with the provider's own kind of error body. */
export function answerRefusals(app: FastifyInstance, describe: (refusal: Refusal) => object) {
  app.setErrorHandler((error, _request, reply) => {
    const issue = error instanceof ZodError ? error.issues[0] : undefined;
    const refusal = issue ? new Refusal(issue.message, { field: issue.path.join('.') }) : error;
    if (!(refusal instanceof Refusal)) throw error;

    // Foothold's own error fields ride along, for scripts that read every failure alike.
    const { message, details } = refusal;
    return reply
      .status(details.status ?? 400)
      .send({ error: describe(refusal), code: 'BAD_INPUT', message });
  });
}
