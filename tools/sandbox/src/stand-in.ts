import type { FastifyInstance } from 'fastify';
import type { SandboxSettings } from './settings';

/** A local imitation of one outside provider, speaking that provider's real protocol. */
export interface StandIn {
  /** The settings that point Foothold's own, unchanged adapter at it. */
  serviceSettings(settings: SandboxSettings): Record<string, string>;
  /** Its routes go under `/sandbox/`. */
  register(app: FastifyInstance, settings: SandboxSettings): void | Promise<void>;
}
