import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { programs, requireProgram } from '@foothold/machine';
import type { Site } from '../site/site';

const owner = { id: randomUUID(), name: 'Owner', email: 'owner@example.com' };
const chapter = { id: 1 };

/** Ten minutes of moving 720p, which take longer to convert than the exam takes to sit. */
async function makeVideo(folder: string): Promise<Buffer> {
  const ffmpeg = await requireProgram(programs.ffmpeg);
  const run = (args: string) => promisify(execFile)(ffmpeg, args.split(' '), { cwd: folder });

  await run('-f lavfi -i testsrc2=duration=5:size=1280x720:rate=30 -c:v mpeg4 -b:v 1M clip.avi');
  await run('-stream_loop 119 -i clip.avi -c copy lecture.avi');
  return readFileSync(join(folder, 'lecture.avi'));
}

export async function uploadVideo(site: Site) {
  const token = site.tokenFor(owner, 'admin');
  const bytes = await makeVideo(site.dataFolder);

  const { uploadUrl } = await site.call('POST /api/course/admin/chapters/:id/video/upload', {
    token,
    params: chapter,
    body: { kind: 'video', fileName: 'lecture.avi', size: bytes.length, lastModified: 1 },
  });
  const response = await fetch(site.url + uploadUrl, {
    method: 'PATCH',
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/offset+octet-stream',
      'tus-resumable': '1.0.0',
      'upload-offset': '0',
    },
    body: new Uint8Array(bytes),
  });
  if (!response.ok) throw new Error(`The upload failed: ${await response.text()}`);
}

/** How far the conversion has come, which shows that it ran beside the exam. */
export async function readConvertedPercent(site: Site): Promise<number> {
  const { upload } = await site.call('GET /api/course/admin/chapters/:id/video', {
    token: site.tokenFor(owner, 'admin'),
    params: chapter,
  });
  if (upload?.problem) throw new Error(`The conversion failed: ${upload.problem}`);
  return upload?.convertedPercent ?? 100;
}
