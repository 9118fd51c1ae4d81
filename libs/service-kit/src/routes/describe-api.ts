import {
  routes,
  serviceOfPath,
  splitRouteKey,
  type RouteContract,
  type ServiceName,
} from '@foothold/contracts';
import Fastify from 'fastify';
import { schemaOf } from './add-route';
import { prepareApi } from './prepare-api';

/** A service's OpenAPI document, made without starting it, and with its internal routes too. */
export async function describeApi(service: ServiceName) {
  const app = Fastify();
  await prepareApi(app, service);

  for (const [key, contract] of Object.entries<RouteContract>(routes)) {
    const { method, path } = splitRouteKey(key);
    if (serviceOfPath(path) !== service) continue;
    const schema = { ...schemaOf(contract), hide: false };
    app.route({ method, url: path, schema, handler: () => undefined });
  }
  await app.ready();
  return app.swagger();
}
