import type { CourseService } from '../settings';

export function discussionRoutes(service: CourseService) {
  void service;
}
