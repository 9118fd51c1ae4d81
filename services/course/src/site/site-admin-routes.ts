import type { Service } from '@foothold/service-kit';

export function siteAdminRoutes(service: Service) {
  void service;
}
