import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandLineOf } from '@foothold/machine';
import { makeMedia, startS3 } from '@foothold/testing';
import { expect, test } from '@playwright/test';
import { startSite } from './support/launch';
import { SiteClient } from './support/site-client';

test('a conversion on S3 survives kill -9, and its ffmpeg does not', async () => {
  test.slow();
  const recipe = '-f lavfi -i testsrc2=duration=60:size=320x180:rate=30 -c:v mpeg4';
  const bytes = readFileSync(await makeMedia('long.avi', recipe));
  const s3 = await startS3();
  let running = await startSite({ settings: s3.settings });
  const settings = { ...s3.settings, DATA_DIR: running.settings.DATA_DIR };
  let site = new SiteClient(running.url, settings.DATA_DIR);
  const scratch = join(settings.DATA_DIR, 'scratch/videos');
  let ffmpegPid: number | undefined;

  function findEncoder() {
    const pids = readdirSync(scratch)
      .map((run) => join(scratch, run, 'program.pid'))
      .filter((file) => existsSync(file))
      .map((file) => Number(readFileSync(file, 'utf8')));
    return pids.find((pid) => commandLineOf(pid).includes('libx264'));
  }

  try {
    const admin = await site.logIn(site.adminAccount);
    const chapter = { as: admin, params: { id: 1 } };
    const { uploadUrl } = await site.call('POST /api/course/admin/chapters/:id/video/upload', {
      ...chapter,
      body: { kind: 'video', fileName: 'long.avi', size: bytes.length, lastModified: 1 },
    });
    await fetch(site.url + uploadUrl, {
      method: 'PATCH',
      headers: {
        authorization: `Bearer ${admin.token}`,
        'content-type': 'application/offset+octet-stream',
        'tus-resumable': '1.0.0',
        'upload-offset': '0',
      },
      body: bytes,
    });

    await expect.poll(() => (ffmpegPid = findEncoder()), { intervals: [20] }).toBeDefined();
    // Held still, as if it had an hour's work left.
    process.kill(ffmpegPid, 'SIGSTOP');
    running.child.kill('SIGKILL');
    await running.closed;
    running = await startSite({ args: ['--split'], settings });
    site = new SiteClient(running.url, settings.DATA_DIR);

    chapter.as = await site.logIn(site.adminAccount);
    await expect
      .poll(() => site.call('GET /api/course/admin/chapters/:id/video', chapter), {
        timeout: 120_000,
      })
      .toMatchObject({ upload: null, current: { fileName: 'long.avi', durationSeconds: 60 } });
    expect(commandLineOf(ffmpegPid)).toBe('');
    await expect.poll(() => readdirSync(scratch)).toEqual([]);
  } finally {
    if (ffmpegPid && commandLineOf(ffmpegPid).includes(scratch)) process.kill(ffmpegPid, 'SIGKILL');
    await running.stop();
    await s3.stop();
  }
});
