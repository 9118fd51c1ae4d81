import type { ChapterVideo, CurrentVideo } from '@foothold/contracts';
import { findFfmpeg } from '@foothold/machine';
import { signedUrl } from '../media/signed-urls';
import type { CourseToolkit } from '../settings';
import { findVideo, type StoredVideo } from './find-video';
import { findUploadOf } from './uploads/upload-rows';

export async function readChapterVideo(
  toolkit: CourseToolkit,
  chapterId: number,
): Promise<ChapterVideo> {
  // In this order, an upload that ends in between is never reported gone beside the old video.
  const upload = await findUploadOf(toolkit.db, chapterId);
  const video = await findVideo(toolkit.db, chapterId);
  return {
    hasFfmpeg: findFfmpeg() !== undefined,
    current: describeVideo(toolkit, video),
    upload: upload ?? null,
  };
}

function describeVideo(toolkit: CourseToolkit, video: StoredVideo): CurrentVideo | null {
  const { fileKey, posterKey, hindiKey, hindiFileName } = video;
  if (!fileKey) return null;
  return {
    fileName: video.fileName,
    videoUrl: signedUrl(toolkit, fileKey),
    posterUrl: posterKey ? signedUrl(toolkit, posterKey) : undefined,
    durationSeconds: video.durationSeconds,
    qualities: video.renditions.map(({ width, height }) => Math.min(width, height)),
    hindiAudio:
      hindiKey && hindiFileName
        ? { fileName: hindiFileName, url: signedUrl(toolkit, hindiKey) }
        : null,
  };
}
