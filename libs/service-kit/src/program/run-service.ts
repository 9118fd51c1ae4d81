import { buildService } from '../build-service';
import type { ServiceDefinition, SettingsSchema } from '../service';
import { runServer } from './run-server';

/**
 * The whole `main` of a service that runs as a process of its own. Every start migrates; given the
 * argument `migrate`, it does nothing more.
 */
export function runService<Schema extends SettingsSchema>(definition: ServiceDefinition<Schema>) {
  runServer(async (environment) => {
    const { app } = await buildService(definition, environment);
    if (process.argv[2] !== 'migrate') return app;

    await app.close();
    process.exit(0);
  });
}
