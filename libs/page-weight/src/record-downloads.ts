import { once } from 'node:events';
import {
  createServer,
  request,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { waitUntil } from '@foothold/machine';

export interface Download {
  path: string;
  status: number;
  headers: IncomingHttpHeaders;
  /** As it was sent, so perhaps compressed. */
  body: Buffer;
  /** The body and the headers, which HTTP/1.1 does not compress. */
  bytes: number;
}

const quietMs = 1000;
const patienceMs = 60_000;

/** Passes a request on to the site, and its answer back. */
async function relay(site: URL, asked: IncomingMessage, reply: ServerResponse): Promise<Download> {
  const { url: path = '/', method } = asked;
  const sent = asked.pipe(request(site, { path, method, headers: asked.headers }));
  const [answer] = (await once(sent, 'response')) as [IncomingMessage];
  const { statusCode: status = 0, headers, rawHeaders } = answer;
  const body = await buffer(answer);
  reply.writeHead(status, headers).end(body);

  const head = `HTTP/1.1 ${status} OK\r\n${rawHeaders.join(': ')}\r\n\r\n`;
  return { path, status, headers, body, bytes: head.length + body.length };
}

/**
 * Everything that a site sends during a visit, and until it falls quiet. `visit` must use the
 * address it is given, a relay's: a browser's own count misses icons and its service worker.
 */
export async function recordDownloads(siteUrl: string, visit: (url: string) => Promise<unknown>) {
  const downloads: Download[] = [];
  let underWay = 0;
  let lastEndedAt = 0;

  const server = createServer((asked, reply) => {
    underWay++;
    relay(new URL(siteUrl), asked, reply)
      .then((download) => downloads.push(download))
      .catch(() => reply.destroy())
      .finally(() => {
        underWay--;
        lastEndedAt = Date.now();
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  try {
    await visit(`http://localhost:${(server.address() as AddressInfo).port}`);
    const isQuiet = () => underWay === 0 && Date.now() - lastEndedAt > quietMs;
    if (!(await waitUntil(isQuiet, patienceMs))) throw new Error('The page never stopped loading');
    return downloads;
  } finally {
    server.close().closeAllConnections();
  }
}

/** In bytes, video and its sound aside. */
export function weightOf(downloads: Download[]): number {
  return downloads
    .filter(({ headers }) => !/^(video|audio)\//.test(headers['content-type'] ?? ''))
    .reduce((total, { bytes }) => total + bytes, 0);
}
