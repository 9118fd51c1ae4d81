import type { CourseService } from '../settings';
import { openChapter } from './open-chapter';

export function lessonRoutes(service: CourseService) {
  service.route('GET /api/course/chapters/:id', ({ user, params }) =>
    openChapter(service, { userId: user.id, chapterId: params.id }),
  );
}
