import { buildAppHost } from '@foothold/app-host';
import { authService } from '@foothold/auth';
import { billingService } from '@foothold/billing';
import { certificatesService } from '@foothold/certificates';
import { courseService } from '@foothold/course';
import { buildGateway, type Mounted } from '@foothold/gateway';
import { buildService, listen, type Environment } from '@foothold/service-kit';
import type { FastifyInstance } from 'fastify';
import { isApp, type PartName } from './parts';
import type { EnvironmentOf } from './plan-environments';
import type { StopList } from './stop-list';

async function buildPart(part: PartName, environment: Environment, mounted: Mounted) {
  if (isApp(part)) return buildAppHost(part, environment);
  switch (part) {
    case 'sandbox':
      return (await import('@foothold/sandbox')).buildSandbox(environment);
    case 'auth':
      return (await buildService(authService, environment)).app;
    case 'billing':
      return (await buildService(billingService, environment)).app;
    case 'course':
      return (await buildService(courseService, environment)).app;
    case 'certificates':
      return (await buildService(certificatesService, environment)).app;
    case 'gateway':
      return buildGateway(environment, mounted);
  }
}

/** One-machine mode: every part in this process, with the gateway handing requests straight in. */
export async function runTogether(
  parts: PartName[],
  environmentOf: EnvironmentOf,
  stops: StopList,
) {
  const mounted: Partial<Record<PartName, FastifyInstance>> = {};

  for (const part of parts) {
    const environment = environmentOf(part);
    const app = await buildPart(part, environment, mounted);
    // Each still listens, on a private port, for the calls that parts make to each other.
    await listen(app, environment);
    stops.add(() => app.close());
    mounted[part] = app;
  }
}
