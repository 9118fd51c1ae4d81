import { AppError } from '@foothold/service-kit';
import { findChapter } from '../curriculum/find-chapter';
import type { CourseService } from '../settings';
import { sendFile } from './send-file';
import { verifySignedUrl } from './signed-urls';

const publicGuideChapterId = 10;

export function mediaRoutes(service: CourseService) {
  const { db, files } = service;

  service.route('GET /api/course/media/:expires/:signature/:folder/:name', ({ params, reply }) => {
    const { fileKey, secondsLeft } = verifySignedUrl(service, params);
    return sendFile(reply, files, { fileKey, cacheControl: `private, max-age=${secondsLeft}` });
  });

  service.route('GET /api/course/pdf-guide', async ({ reply }) => {
    const { kind, fileKey } = await findChapter(db, publicGuideChapterId);
    if (kind !== 'pdf') throw new AppError('NOT_FOUND');
    return sendFile(reply, files, { fileKey, cacheControl: 'public, max-age=60' });
  });
}
