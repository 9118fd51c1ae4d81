import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { waitUntil } from '@foothold/machine';
import { learnerAt } from '../population/learner-at';
import type { Site } from '../site/site';

const conversionTimeoutMs = 300_000;

/** Replaces a chapter's video as the owner would, and waits until it has been converted. */
export async function uploadVideo(site: Site, chapterId: number, file: string) {
  const bytes = readFileSync(file);
  const token = site.tokenFor(learnerAt(1), 'admin');
  const chapter = { token, params: { id: chapterId } };

  const { uploadUrl } = await site.call('POST /api/course/admin/chapters/:id/video/upload', {
    ...chapter,
    body: { kind: 'video', fileName: basename(file), size: bytes.length, lastModified: 0 },
  });
  const sent = await fetch(site.url + uploadUrl, {
    method: 'PATCH',
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/offset+octet-stream',
      'tus-resumable': '1.0.0',
      'upload-offset': '0',
    },
    body: new Uint8Array(bytes),
  });
  if (!sent.ok) throw new Error(`The upload failed: ${sent.status} ${await sent.text()}`);

  const isConverted = await waitUntil(async () => {
    const video = await site.call('GET /api/course/admin/chapters/:id/video', chapter);
    if (video.upload?.problem) throw new Error(video.upload.problem);
    return Boolean(video.current?.qualities.length);
  }, conversionTimeoutMs);
  if (!isConverted) throw new Error('The video was not converted in time');
}
