import type { CourseService } from '../settings';

export function labRoutes(service: CourseService) {
  void service;
}
