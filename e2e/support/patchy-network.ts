import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { test as base } from './fixtures';

type Condition = 'working' | 'down' | 'hanging';

/** A relay in front of the site. Playwright's own interception misses a service worker's requests. */
async function startRelay(sitePort: number) {
  const sockets = new Set<Socket>();
  let condition: Condition = 'working';

  const server = createServer((browser) => {
    sockets.add(browser.on('error', () => undefined));
    if (condition === 'down') browser.destroy();
    if (condition !== 'working') return;

    const site = connect(sitePort, '127.0.0.1').on('error', () => browser.destroy());
    sockets.add(site);
    browser.pipe(site).pipe(browser);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function become(next: Condition) {
    condition = next;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }

  function stop() {
    become('down');
    server.close();
  }
  return { url: `http://localhost:${(server.address() as AddressInfo).port}`, become, stop };
}

/** Tests whose page and `site` go through `network`, which they can cut or stall. */
export const test = base.extend<{ network: Awaited<ReturnType<typeof startRelay>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  network: async ({}, provide) => {
    const relay = await startRelay(Number(new URL(process.env.SITE_URL ?? '').port));
    await provide(relay);
    relay.stop();
  },
  baseURL: ({ network }, provide) => provide(network.url),
});
