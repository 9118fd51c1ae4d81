import { defineService } from '@foothold/service-kit';
import { accessData } from './access/access-copy';
import { accessRoutes } from './access/access-routes';
import { loadStarterCurriculum } from './curriculum/load-starter-curriculum';
import { learnerRoutes } from './learners/learner-routes';
import { lessonRoutes } from './lessons/lesson-routes';
import { mediaRoutes } from './media/media-routes';
import { curriculumMigration } from './migrations/curriculum';
import { learnersMigration } from './migrations/learners';
import { siteMigration } from './migrations/site';
import { progressMigration } from './migrations/progress';
import { progressData } from './progress/progress-data';
import { progressRoutes } from './progress/progress-routes';
import { courseSettings } from './settings';
import { siteRoutes } from './site/site-routes';
import { announceIdentity, loadStarterCopy } from './site/stored-site';

export const courseService = defineService({
  name: 'course',
  settings: courseSettings,
  entities: [],
  migrations: [learnersMigration, curriculumMigration, progressMigration, siteMigration],
  async setUp(service) {
    await loadStarterCurriculum(service);
    await loadStarterCopy(service);
    await announceIdentity(service);

    accessRoutes(service);
    siteRoutes(service);
    lessonRoutes(service);
    mediaRoutes(service);
    progressRoutes(service);
    learnerRoutes(service, [accessData, progressData]);
  },
});
