import type { FastifyInstance } from 'fastify';

/** Each check passes by resolving. */
export type ReadinessChecks = Record<string, () => Promise<unknown>>;

const checkTimeoutMs = 3000;

async function passes(check: () => Promise<unknown>): Promise<boolean> {
  const timeout = AbortSignal.timeout(checkTimeoutMs);
  return new Promise((resolve) => {
    timeout.addEventListener('abort', () => resolve(false));
    check().then(
      () => resolve(true),
      () => resolve(false),
    );
  });
}

/** `/healthz` says that the process answers; `/readyz` that what it depends on does too. */
export function addHealthRoutes(app: FastifyInstance, checks: ReadinessChecks = {}) {
  const options = { config: { access: 'public' }, logLevel: 'warn' } as const;

  app.get('/healthz', options, () => ({ status: 'alive' }));

  app.get('/readyz', options, async (_request, reply) => {
    const entries = Object.entries(checks);
    const results = await Promise.all(entries.map(([, check]) => passes(check)));
    const failing = entries.filter((_, index) => !results[index]).map(([name]) => name);

    if (failing.length === 0) return { status: 'ready' };
    return reply
      .status(503)
      .send({ code: 'UNAVAILABLE', message: `Not ready: ${failing.join(', ')}.` });
  });
}
