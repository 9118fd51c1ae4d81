import replyFrom from '@fastify/reply-from';
import {
  appNames,
  publicPathsOf,
  pwaFiles,
  serviceNames,
  type AppName,
  type ServiceName,
} from '@foothold/contracts';
import { AppError, settingOf } from '@foothold/service-kit/http';
import type { FastifyInstance, RouteHandlerMethod } from 'fastify';
import type { GatewaySettings } from './settings';

export type Upstream = ServiceName | AppName | 'sandbox';

/** Parts that run in the gateway's own process, and are handed requests with no network hop. */
export type Mounted = Partial<Record<Upstream, FastifyInstance>>;

const siteFiles = ['/robots.txt', '/sitemap.xml'];

/** Passes each public path to the part that owns it. No other path of theirs can be reached. */
export async function forwardToParts(
  app: FastifyInstance,
  settings: GatewaySettings,
  mounted: Mounted,
) {
  // Bodies pass through unread, so webhooks keep their signed bytes and uploads stream.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, body, done) => done(null, body));
  await app.register(replyFrom, {
    disableRequestLogging: true,
    destroyAgent: true,
    // A 503 is a service's considered answer, and retrying is the caller's choice.
    retryMethods: [],
    undici: { connectTimeout: 3000, headersTimeout: 60_000, connections: 512 },
  });

  function handlerFor(upstream: Upstream): RouteHandlerMethod {
    const local = mounted[upstream];
    return local ? handOver(local) : proxyTo(settings[settingOf(upstream, 'URL')]);
  }

  function forwardTree(prefix: string, upstream: Upstream) {
    const handler = handlerFor(upstream);
    app.all(prefix, handler);
    app.all(`${prefix}/*`, handler);
  }

  for (const service of serviceNames) {
    for (const prefix of publicPathsOf(service)) forwardTree(prefix, service);
  }
  for (const name of appNames) forwardTree(`/apps/${name}`, name);
  for (const path of siteFiles) app.get(path, handlerFor('marketing'));
  for (const file of pwaFiles) app.get(`/${file}`, handlerFor('shell'));
  if (settings.MODE === 'sandbox') forwardTree('/sandbox', 'sandbox');
}

function handOver(part: FastifyInstance): RouteHandlerMethod {
  return (request, reply) => {
    reply.hijack();
    part.routing(request.raw, reply.raw);
  };
}

function proxyTo(base: string): RouteHandlerMethod {
  return (request, reply) => {
    const [path = ''] = request.url.split('?');
    // URL parsing would resolve `/api/auth/../../internal` to a path that is not public.
    if (new URL(base + path).pathname !== path) throw new AppError('NOT_FOUND');

    return reply.from(base + path, {
      rewriteRequestHeaders: (_request, headers) => ({ ...headers, host: request.headers.host }),
      onError: (_reply, { error }) =>
        void reply.send(new AppError('UNAVAILABLE', { cause: error })),
    });
  };
}
