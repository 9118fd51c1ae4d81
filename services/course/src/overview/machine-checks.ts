import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { findFfmpeg } from '@foothold/machine';
import type { Check } from '@foothold/service-kit';
import type { CourseToolkit } from '../settings';

export function storageCheck({ files, settings }: CourseToolkit): Check {
  const { S3_BUCKET, DATA_DIR } = settings;
  return {
    title: 'File storage',
    fix: S3_BUCKET
      ? 'Check `S3_ENDPOINT`, `S3_BUCKET` and the two S3 keys, and that those keys may write, read and delete in the bucket. Then restart the site.'
      : `See that the disk has room, and that the user who runs the site may write to \`${DATA_DIR}\`.`,
    async run() {
      const content = randomUUID();
      const key = `checks/${content}`;
      await files.write(key, Buffer.from(content));
      const readBack = await files
        .read(key)
        .then(text)
        .finally(() => files.remove(key));

      if (readBack !== content) {
        return { status: 'problem', finding: 'A test file came back changed.' };
      }
      if ((await files.sizeOf(key)) !== undefined) {
        return { status: 'problem', finding: 'A test file could not be removed.' };
      }
      const place = S3_BUCKET ? `in the bucket ${S3_BUCKET}` : "on this machine's disk";
      return { status: 'ok', finding: `A test file was written, read and removed ${place}.` };
    },
  };
}

// Enough for the database to go on, and for the largest upload with its conversions.
const freeGigabytes = { least: 1, comfortable: 15 };

/** It matters with S3 too, since uploads are converted in the data folder. */
export function diskCheck(folder: string, { least, comfortable } = freeGigabytes): Check {
  return {
    title: 'Disk space',
    fix: `A full disk stops the site, and a large video needs up to ${comfortable} GB while it is converted. Give the disk that holds \`${folder}\` more room, or move old backups off it.`,
    async run() {
      const { bavail, blocks, bsize } = await statfs(folder);
      const [free, size] = [(bavail * bsize) / 1e9, (blocks * bsize) / 1e9];
      const finding = `${free.toFixed(1)} GB of ${size.toFixed(0)} GB is free.`;
      if (free < least) return { status: 'problem', finding };
      return { status: free < comfortable ? 'warning' : 'ok', finding };
    },
  };
}

export function ffmpegCheck(): Check {
  return {
    title: 'Video conversion',
    fix: 'Install ffmpeg on the machine that runs the site: `sudo apt-get install ffmpeg` on Debian or Ubuntu, or `brew install ffmpeg` on a Mac. No restart is needed.',
    async run() {
      const found = findFfmpeg();
      if (!found) {
        const finding =
          'ffmpeg is not installed. Only MP4 files can be uploaded, and learners on slow connections get no smaller version.';
        return { status: 'warning', finding };
      }

      const { stdout } = await promisify(execFile)(found.ffmpeg, ['-encoders'], { timeout: 8000 });
      return / libx264 /.test(stdout) && / aac /.test(stdout)
        ? { status: 'ok', finding: 'ffmpeg runs, and can make the video that phones play.' }
        : { status: 'problem', finding: 'This ffmpeg cannot make H.264 video with AAC sound.' };
    },
  };
}
