import type { CourseService } from '../settings';
import { learnerData, storeLearners } from './learner-copy';
import type { UserData } from './user-data';
import { withoutErased } from './without-erased';

export function learnerRoutes(service: CourseService, featureData: UserData[]) {
  const parts = [learnerData, ...featureData];

  service.consume('user.changed', (learner, tx) => storeLearners([learner], tx));

  service.consume('learners.imported', async ({ learners }, tx) =>
    storeLearners(await withoutErased(tx, learners), tx),
  );

  service.consume('user.erased', async ({ userId }, tx) => {
    for (const part of parts) await part.erase(tx, userId);
  });

  service.route('GET /api/course/my-data', async ({ user }) => {
    const data: Record<string, unknown> = {};
    for (const part of parts) data[part.name] = await part.read(service.db, user.id);
    return data;
  });
}
