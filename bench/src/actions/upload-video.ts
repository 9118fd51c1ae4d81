import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { programs, requireProgram, waitUntil } from '@foothold/machine';
import { adminToken } from '../site/admin-token';
import type { Site } from '../site/site';

const conversionTimeoutMs = 300_000;

/** Replaces a chapter's video as the owner would, and gives ways to follow its conversion. */
export async function uploadVideo(site: Site, chapterId: number, file: string) {
  // Without it, the site would serve the file as it came.
  await requireProgram(programs.ffmpeg);
  const bytes = readFileSync(file);
  const token = await adminToken(site);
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

  async function readUpload() {
    const { upload } = await site.call('GET /api/course/admin/chapters/:id/video', chapter);
    if (upload?.problem) throw new Error(`The conversion failed: ${upload.problem}`);
    return upload;
  }

  return {
    convertedPercent: async () => (await readUpload())?.convertedPercent ?? 100,
    async whenConverted() {
      const isConverted = await waitUntil(async () => !(await readUpload()), conversionTimeoutMs);
      if (!isConverted) throw new Error('The video was not converted in time');
    },
  };
}
