import { examRoutes } from './exam-routes';
import { quizRoutes } from './quiz-routes';
import { siteRoutes } from './site-routes';
import { statusRoutes } from './status-routes';

export * from './course-summary';
export * from './errors';
export * from './exam-routes';
export * from './exam-rules';
export * from './languages';
export * from './messages';
export * from './question-schemas';
export * from './quiz-routes';
export * from './site-copy';
export * from './site-identity';
export * from './site-pages';
export * from './site-routes';

export const courseRoutes = {
  ...examRoutes,
  ...quizRoutes,
  ...siteRoutes,
  ...statusRoutes,
};
