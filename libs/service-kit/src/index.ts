export * from './http';

export { buildService, type BuiltService } from './build-service';
export type { Clock } from './clock';
export { createWorkerThread, type RunInThread } from './create-worker-thread';
export { lockKey, queryRows, type Queryable } from './database/query-rows';
export { sqlMigration } from './database/sql-migration';
export type { ByteRange, FileStore } from './files/file-store';
export { isErased } from './messaging/consumers';
export { createPayloadCodec } from './messaging/envelope';
export { runService } from './program/run-service';
export type { RateLimit } from './rate-limit';
export type { RouteCall } from './routes/add-route';
export { bearerToken, type User } from './routes/guards';
export { seal, unseal } from './sealing';
export { deriveKey, isSameSecret } from './secrets';
export * from './service';
export { serviceSettings, type ServiceSettings } from './settings/service-settings';
export { readSiteIdentity } from './site-identity';
