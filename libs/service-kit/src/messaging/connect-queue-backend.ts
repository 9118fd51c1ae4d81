import type { ServiceSettings } from '../settings/service-settings';
import { connectPostgres } from './postgres-backend';
import type { OnError } from './queue-backend';

export async function connectQueueBackend(settings: ServiceSettings, onError: OnError) {
  if (!settings.REDIS_URL) return connectPostgres(settings.DATABASE_URL, onError);

  const { connectRedis } = await import('./redis-backend');
  return connectRedis(settings.REDIS_URL, onError);
}
