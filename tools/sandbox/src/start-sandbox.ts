import { freePorts } from '@foothold/machine';
import { listen, type Environment } from '@foothold/service-kit/http';
import { buildSandbox, standInSettings } from './build-sandbox';

/** Runs the stand-ins on free ports, for a test. Pass an earlier `environment` to restart them. */
export async function startSandbox(settings: Environment & { DATA_DIR: string }) {
  const ports = await freePorts(['http', 'smtp']);
  const environment = {
    LOG_LEVEL: 'silent',
    PORT: String(ports.http),
    SANDBOX_URL: `http://127.0.0.1:${ports.http}`,
    SANDBOX_SMTP_PORT: String(ports.smtp),
    ...settings,
  };

  const app = await buildSandbox(environment);
  await listen(app, environment);
  return {
    app,
    environment,
    url: environment.SANDBOX_URL,
    serviceSettings: standInSettings(environment),
    stop: () => app.close(),
  };
}
