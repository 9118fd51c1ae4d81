import { dirname, join } from 'node:path';
import { findProgram, isExecutable } from './find-program';
import { programs } from './known-programs';

export interface Ffmpeg {
  ffmpeg: string;
  ffprobe: string;
}

/** The site runs without ffmpeg, so a setting that names nothing counts as having none. */
export function findFfmpeg(): Ffmpeg | undefined {
  const named = process.env[programs.ffmpeg.setting];
  if (named && !isExecutable(named)) return undefined;

  return findProgram(programs.ffmpeg)
    .map((ffmpeg) => ({ ffmpeg, ffprobe: join(dirname(ffmpeg), 'ffprobe') }))
    .find(({ ffprobe }) => isExecutable(ffprobe));
}
