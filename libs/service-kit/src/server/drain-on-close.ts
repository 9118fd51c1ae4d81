import type { FastifyInstance } from 'fastify';

const sweepMs = 50;
const graceMs = 5000;

/**
 * Lets requests in hand finish, then hangs up. Left alone, a kept-alive connection or a paused
 * video would hold a stopping server open for minutes.
 */
export function drainOnClose(app: FastifyInstance) {
  app.addHook('preClose', (done) => {
    const { server } = app;
    if (server.listening) {
      const sweep = setInterval(() => server.closeIdleConnections(), sweepMs);
      const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
      server.once('close', () => {
        clearInterval(sweep);
        clearTimeout(deadline);
      });
    }
    done();
  });
}
