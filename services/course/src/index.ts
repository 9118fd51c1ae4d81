import { defineService } from '@foothold/service-kit';
import { accessData } from './access/access-copy';
import { accessRoutes } from './access/access-routes';
import { loadStarterCurriculum } from './curriculum/load-starter-curriculum';
import { learnerRoutes } from './learners/learner-routes';
import { curriculumMigration } from './migrations/curriculum';
import { learnersMigration } from './migrations/learners';
import { courseSettings } from './settings';

export const courseService = defineService({
  name: 'course',
  settings: courseSettings,
  entities: [],
  migrations: [learnersMigration, curriculumMigration],
  async setUp(service) {
    await loadStarterCurriculum(service);

    accessRoutes(service);
    learnerRoutes(service, [accessData]);
  },
});
