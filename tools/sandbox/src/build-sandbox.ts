import { resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import {
  addHealthRoutes,
  createServer,
  readSettings,
  type Environment,
} from '@foothold/service-kit/http';
import { loopbackOnly } from './loopback-only';
import { sandboxSettings } from './settings';
import { standIns } from './stand-ins';

export async function buildSandbox(environment: Environment) {
  const settings = readSettings(sandboxSettings, environment);
  const app = createServer('sandbox', settings);

  app.addHook('onRequest', loopbackOnly);
  addHealthRoutes(app);
  await app.register(fastifyStatic, {
    root: resolve(settings.SANDBOX_PAGES_DIR),
    prefix: '/sandbox/',
  });
  app.get('/sandbox', (_request, reply) => reply.sendFile('index.html'));

  for (const standIn of standIns) {
    await app.register(async (scope) => standIn.register(scope, settings));
  }
  return app;
}

/** The provider settings under which the services talk to the stand-ins. */
export function standInSettings(environment: Environment): Environment {
  const settings = readSettings(sandboxSettings, environment);
  return Object.fromEntries(
    standIns.flatMap((standIn) => Object.entries(standIn.serviceSettings(settings))),
  );
}
