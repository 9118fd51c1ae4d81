import type { CourseService } from '../settings';
import { learnerData, storeLearner } from './learner-copy';
import type { UserData } from './user-data';

export function learnerRoutes(service: CourseService, featureData: UserData[]) {
  const parts = [learnerData, ...featureData];

  service.consume('user.changed', storeLearner);

  service.consume('user.erased', async ({ userId }, tx) => {
    for (const part of parts) await part.erase(tx, userId);
  });

  service.route('GET /api/course/my-data', async ({ user }) => {
    const data: Record<string, unknown> = {};
    for (const part of parts) data[part.name] = await part.read(service.db, user.id);
    return data;
  });
}
