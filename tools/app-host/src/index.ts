import { existsSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import { pwaFiles, type AppName, type RendererOptions } from '@foothold/contracts';
import {
  addHealthRoutes,
  createServer,
  readSettings,
  serverSettings,
  serviceAddressSettings,
  type Environment,
} from '@foothold/service-kit/http';
import type { FastifyPluginAsync } from 'fastify';
import { z } from 'zod';

const appHostSettings = serverSettings.extend({
  ...serviceAddressSettings.shape,
  APPS_DIR: z.string().default('dist/apps'),
});

/** Serves one app's build folder, and runs its page renderer if the build has one. */
export async function buildAppHost(name: AppName, environment: Environment) {
  const settings = readSettings(appHostSettings, environment);
  const buildFolder = resolve(settings.APPS_DIR, name);
  const publicFolder = join(buildFolder, 'public');
  const hashedFolder = join(publicFolder, 'assets') + sep;
  const entryFile = join(publicFolder, name === 'shell' ? 'index.html' : 'mf-manifest.json');

  const app = createServer(name, settings);
  addHealthRoutes(app, { files: () => access(entryFile) });

  await app.register(fastifyStatic, {
    root: publicFolder,
    prefix: `/apps/${name}/`,
    index: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      const isHashed = path.startsWith(hashedFolder);
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  for (const file of name === 'shell' ? pwaFiles : []) {
    app.get(`/${file}`, (_request, reply) => reply.sendFile(file));
  }

  const rendererFile = join(buildFolder, 'renderer.js');
  if (existsSync(rendererFile)) {
    await app.register(loadRenderer(rendererFile), {
      publicFolder,
      publicUrl: settings.PUBLIC_URL,
      courseUrl: settings.COURSE_URL,
      billingUrl: settings.BILLING_URL,
    });
  }
  return app;
}

/** Loaded at run time, since the renderer is released with its app and not with this host. */
function loadRenderer(file: string) {
  return (createRequire(file)(file) as { default: FastifyPluginAsync<RendererOptions> }).default;
}
