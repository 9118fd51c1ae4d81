import { examRoutes } from './exam-routes';
import { lessonRoutes } from './lesson-routes';
import { mediaRoutes } from './media-routes';
import { quizRoutes } from './quiz-routes';
import { siteRoutes } from './site-routes';
import { statusRoutes } from './status-routes';

export * from './course-summary';
export * from './errors';
export * from './exam-routes';
export * from './exam-rules';
export * from './languages';
export * from './lesson-routes';
export * from './lesson-rules';
export * from './media-routes';
export * from './messages';
export * from './question-schemas';
export * from './quiz-routes';
export * from './site-copy';
export * from './site-identity';
export * from './site-pages';
export * from './site-routes';

export const courseRoutes = {
  ...examRoutes,
  ...lessonRoutes,
  ...mediaRoutes,
  ...quizRoutes,
  ...siteRoutes,
  ...statusRoutes,
};
