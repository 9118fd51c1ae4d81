import type { CourseService } from '../settings';
import { readInfoPage, readSite } from './read-site';

export function siteRoutes(service: CourseService) {
  service.route('GET /api/course/site', () => readSite(service));
  service.route('GET /api/course/site/pages/:slug', ({ params }) =>
    readInfoPage(service, params.slug),
  );
}
