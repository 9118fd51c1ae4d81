import type { Service } from '@foothold/service-kit';

export function learnerAdminRoutes(service: Service) {
  void service;
}
