import type { Service } from '@foothold/service-kit';

export function overviewRoutes(service: Service) {
  void service;
}
