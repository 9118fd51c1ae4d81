import type { Service } from '@foothold/service-kit';

export function curriculumAdminRoutes(service: Service) {
  void service;
}
