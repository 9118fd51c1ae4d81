import type { Service } from '@foothold/service-kit';

export function questionAdminRoutes(service: Service) {
  void service;
}
