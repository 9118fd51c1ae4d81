import { buildService } from '../build-service';
import type { ServiceDefinition, SettingsSchema } from '../service';
import { runServer } from './run-server';

/** The whole `main` of a service that runs as a process of its own. */
export function runService<Schema extends SettingsSchema>(definition: ServiceDefinition<Schema>) {
  runServer(async (environment) => (await buildService(definition, environment)).app);
}
