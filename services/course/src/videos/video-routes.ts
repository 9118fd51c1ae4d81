import type { Service } from '@foothold/service-kit';

export function videoRoutes(service: Service) {
  void service;
}
