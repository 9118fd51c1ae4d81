import { done } from '@foothold/service-kit';
import type { CourseService } from '../settings';
import { readStudies } from './read-studies';
import { resetAttempt } from './reset-attempt';

export function learnerAdminRoutes(service: CourseService) {
  service.route('GET /api/course/admin/learners/:userId', ({ params }) =>
    readStudies(service, params.userId),
  );

  service.route('DELETE /api/course/admin/learners/:userId/attempts/:attemptId', (call) =>
    done(resetAttempt(service, call.params)),
  );
}
