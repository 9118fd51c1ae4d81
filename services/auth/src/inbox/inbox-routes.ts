import type { Service } from '@foothold/service-kit';

export function inboxRoutes(service: Service) {
  void service;
}
