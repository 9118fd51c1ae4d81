import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** `lose-reply`: the provider acts, but billing never hears. `hang`: the same, by timeout. */
export type Fault = 'lose-request' | 'lose-reply' | 'hang';

/** Stands between billing and the providers' stand-ins, so that a test can make it unreliable. */
export async function startNetwork() {
  const server = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, body: await buffer(incoming) };

    if (url.startsWith('/api/billing/')) {
      if (network.holdsWebhooks) network.heldWebhooks.push(request);
      else await network.billing.inject(request).catch(() => undefined);
      return outgoing.end();
    }

    network.calls.push(`${method} ${url}`);
    const fault = network.faultFor(`${method} ${url}`);
    if (fault === 'lose-request') return outgoing.destroy();
    const reply = await network.sandbox.inject(request);
    if (fault === 'lose-reply') return outgoing.destroy();
    if (fault === 'hang') return undefined;
    outgoing.writeHead(reply.statusCode, { 'content-type': 'application/json' });
    return outgoing.end(network.rewrite(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const healthy = () => ({
    holdsWebhooks: false,
    heldWebhooks: [],
    calls: [] as string[],
    faultFor: (() => undefined) as (call: string) => Fault | undefined,
    rewrite: (reply: string) => reply,
  });
  const network = {
    ...healthy(),
    billing: undefined,
    sandbox: undefined,
    url: `http://127.0.0.1:${server.address().port}`,
    heal: () => Object.assign(network, healthy()),
    break(fault: Fault, calls = /./) {
      network.faultFor = (call) => (calls.test(call) ? fault : undefined);
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return network;
}
