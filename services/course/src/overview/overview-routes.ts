import type { CourseService } from '../settings';
import { auditTargets } from './audit-targets';
import { ownerDetailsCheck, starterCopyCheck } from './site-checks';
import { diskCheck, ffmpegCheck, storageCheck } from './machine-checks';
import { mergeProgressTallies } from './merge-progress-tallies';
import { readFigures } from './read-figures';
import { lessonsCheck, examQuestionsCheck } from './starter-course-checks';

export function overviewRoutes(service: CourseService) {
  service.nameAuditTargets(auditTargets);
  service.addChecks(
    storageCheck(service),
    diskCheck(service.settings.DATA_DIR),
    ffmpegCheck(),
    ownerDetailsCheck(service),
    starterCopyCheck(service),
    lessonsCheck(service),
    examQuestionsCheck(service),
  );

  service.route('GET /api/course/admin/figures', () => readFigures(service.db));
  service.every('merge-progress-tallies', 3600, () => mergeProgressTallies(service.db));
}
