import { courseLearnerAdminRoutes } from './course-learner-admin-routes';
import { courseOverviewRoutes } from './course-overview-routes';
import { curriculumAdminRoutes } from './curriculum-admin-routes';
import { discussionRoutes } from './discussion-routes';
import { examRoutes } from './exam-routes';
import { labRoutes } from './lab-routes';
import { lessonRoutes } from './lesson-routes';
import { mediaRoutes } from './media-routes';
import { moderationRoutes } from './moderation-routes';
import { questionAdminRoutes } from './question-admin-routes';
import { quizRoutes } from './quiz-routes';
import { regradeRoutes } from './regrade-routes';
import { siteAdminRoutes } from './site-admin-routes';
import { siteRoutes } from './site-routes';
import { statusRoutes } from './status-routes';
import { tutorRoutes } from './tutor-routes';
import { videoAdminRoutes } from './video-admin-routes';

export * from './course-learner-admin-routes';
export * from './course-overview-routes';
export * from './course-summary';
export * from './curriculum-admin-routes';
export * from './discussion-routes';
export * from './curriculum-rules';
export * from './curriculum-schemas';
export * from './discussion-rules';
export * from './errors';
export * from './exam-routes';
export * from './exam-rules';
export * from './lab-limits';
export * from './lab-routes';
export * from './languages';
export * from './lesson-routes';
export * from './lesson-rules';
export * from './media-routes';
export * from './messages';
export * from './moderation-routes';
export * from './question-admin-routes';
export * from './question-rules';
export * from './question-schemas';
export * from './quiz-routes';
export * from './regrade-routes';
export * from './site-admin-routes';
export * from './site-copy';
export * from './site-identity';
export * from './site-images';
export * from './site-limits';
export * from './site-pages';
export * from './site-parts';
export * from './site-routes';
export * from './tutor-routes';
export * from './tutor-rules';
export * from './video-admin-routes';
export * from './video-rules';

export const courseRoutes = {
  ...courseLearnerAdminRoutes,
  ...courseOverviewRoutes,
  ...curriculumAdminRoutes,
  ...discussionRoutes,
  ...examRoutes,
  ...labRoutes,
  ...lessonRoutes,
  ...mediaRoutes,
  ...moderationRoutes,
  ...questionAdminRoutes,
  ...quizRoutes,
  ...regradeRoutes,
  ...siteAdminRoutes,
  ...siteRoutes,
  ...statusRoutes,
  ...tutorRoutes,
  ...videoAdminRoutes,
};
