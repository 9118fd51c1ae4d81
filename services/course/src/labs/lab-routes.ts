import type { CourseService } from '../settings';
import { answerLab } from './answer-lab';
import { listLabs } from './list-labs';
import { loadLabs } from './load-labs';
import { openLab } from './open-lab';
import { createRepairChecker } from './repair-checker';

export async function labRoutes(service: CourseService) {
  const toolkit = {
    ...service,
    labs: await loadLabs(service.settings.CONTENT_DIR),
    findRepairFault: createRepairChecker(service.app),
  };

  service.route('GET /api/course/labs', async ({ user }) => ({
    items: await listLabs(toolkit, user.id),
  }));

  service.route('GET /api/course/labs/:labId', ({ user, params }) =>
    openLab(toolkit, { userId: user.id, ...params }),
  );

  service.route('POST /api/course/labs/:labId/answers', ({ user, params, body }) =>
    answerLab(toolkit, { userId: user.id, ...params, ...body }),
  );
}
