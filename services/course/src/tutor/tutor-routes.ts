import type { CourseService } from '../settings';

export function tutorRoutes(service: CourseService) {
  void service;
}
