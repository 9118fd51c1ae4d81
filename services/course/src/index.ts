import { defineService } from '@foothold/service-kit';
import { accessData } from './access/access-copy';
import { accessRoutes } from './access/access-routes';
import { loadStarterCurriculum } from './curriculum/load-starter-curriculum';
import { learnerRoutes } from './learners/learner-routes';
import { curriculumMigration } from './migrations/curriculum';
import { learnersMigration } from './migrations/learners';
import { siteMigration } from './migrations/site';
import { courseSettings } from './settings';
import { siteRoutes } from './site/site-routes';
import { announceIdentity, loadStarterCopy } from './site/stored-site';

export const courseService = defineService({
  name: 'course',
  settings: courseSettings,
  entities: [],
  migrations: [learnersMigration, curriculumMigration, siteMigration],
  async setUp(service) {
    await loadStarterCurriculum(service);
    await loadStarterCopy(service);
    await announceIdentity(service);

    accessRoutes(service);
    siteRoutes(service);
    learnerRoutes(service, [accessData]);
  },
});
