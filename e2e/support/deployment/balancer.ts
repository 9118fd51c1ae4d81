import { once } from 'node:events';
import { createServer, request as sendRequest } from 'node:http';
import { pipeline } from 'node:stream';
import { waitUntil } from '@foothold/machine';
import type { Part } from './part';

/** Hands each request to the next replica in turn, so that nothing can rely on meeting the same. */
export async function startBalancer(port: number, parts: Part[]) {
  const replicas = parts.map((part) => ({ part, inHand: 0, isWithdrawn: false }));
  let turn = 0;

  const server = createServer((request, response) => {
    const serving = replicas.filter(({ isWithdrawn }) => !isWithdrawn);
    const replica = serving[turn++ % serving.length];
    replica.inHand++;
    response.once('close', () => replica.inHand--);

    const { method, headers, url: path } = request;
    const onward = sendRequest(replica.part.url, { method, headers, path }, (reply) => {
      response.writeHead(reply.statusCode, reply.headers);
      pipeline(reply, response, () => undefined);
    });
    onward.on('error', () => response.destroy());
    request.pipe(onward);
  });
  // Longer than any client keeps a connection, or one could be closed just as it is reused.
  server.keepAliveTimeout = 120_000;
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    /** As a rolling update does: drain a replica, end its process, and bring in a new one. */
    async replace(part: Part) {
      const replica = replicas.find((candidate) => candidate.part === part);
      replica.isWithdrawn = true;
      await waitUntil(() => replica.inHand === 0, 10_000);
      await part.stop();
      await part.start();
      replica.isWithdrawn = false;
    },

    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export type Balancer = Awaited<ReturnType<typeof startBalancer>>;
