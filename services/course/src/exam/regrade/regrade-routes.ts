import type { CourseService } from '../../settings';
import { approveRegrade } from './approve-regrade';
import { declineCorrection } from './key-corrections';
import { previewRegrade } from './preview-regrade';
import { regradeAttempts } from './regrade-attempts';

export function regradeRoutes(service: CourseService) {
  // For attempts that were still open at the regrade, and for one that a restart cut short.
  service.every('regrade-attempts', 30, () => regradeAttempts(service));

  service.route('GET /api/course/admin/exam/regrade', () => previewRegrade(service.db));

  service.route('POST /api/course/admin/exam/regrade', async ({ body }) => {
    await approveRegrade(service.db, body.fingerprint);
    await regradeAttempts(service);
    return { success: true } as const;
  });

  service.route('DELETE /api/course/admin/exam/corrections/:revision', async ({ params }) => {
    await declineCorrection(service.db, params.revision);
    return { success: true } as const;
  });
}
