import { explainListenFailure } from '@foothold/machine';
import type { FastifyInstance } from 'fastify';
import { readSettings, type Environment } from '../settings/read-settings';
import { serverSettings } from '../settings/setting-types';

/** Listens on `HOST` and `PORT`. On failure the app is closed, so nothing is left running. */
export async function listen(app: FastifyInstance, environment: Environment) {
  const { HOST: host, PORT: port } = readSettings(serverSettings, environment);
  try {
    await app.listen({ host, port });
  } catch (error) {
    await app.close();
    throw explainListenFailure(error, { host, port });
  }
}
