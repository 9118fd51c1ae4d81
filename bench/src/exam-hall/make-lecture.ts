import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { programs, requireProgram } from '@foothold/machine';

/** A file with ten minutes of moving 720p, which take longer to convert than the exam to sit. */
export async function makeLecture(folder: string): Promise<string> {
  const ffmpeg = await requireProgram(programs.ffmpeg);
  const run = (args: string) => promisify(execFile)(ffmpeg, args.split(' '), { cwd: folder });

  await run('-f lavfi -i testsrc2=duration=5:size=1280x720:rate=30 -c:v mpeg4 -b:v 1M clip.avi');
  await run('-stream_loop 119 -i clip.avi -c copy lecture.avi');
  return join(folder, 'lecture.avi');
}
