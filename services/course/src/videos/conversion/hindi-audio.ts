import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { errors, formatVideoTime } from '@foothold/contracts';
import { findFfmpeg } from '@foothold/machine';
import type { CourseToolkit } from '../../settings';
import { encodeSound } from '../ffmpeg/encode';
import { probeSource } from '../ffmpeg/probe-source';
import { findVideo } from '../find-video';
import { lockVideoOf } from '../uploads/upload-rows';
import { trackFiles } from '../video-files';
import { ConversionError } from './conversion-error';
import { filesOfTrack, masterName, masterPlaylist } from './playlists';
import { finishRun, storeFiles, type Run } from './run';

/** Adds a track and a second master playlist to the video's folder. No picture is encoded again. */
export async function addHindiAudio(toolkit: CourseToolkit, run: Run) {
  const { chapterId, fileName } = run.upload;
  const { fileKey, renditions, durationSeconds } = await findVideo(toolkit.db, chapterId);
  if (!fileKey) throw new ConversionError(errors.VIDEO_NOT_CONVERTED.message);

  const track = `hi-${run.id}`;
  const master = `master-${run.id}.m3u8`;
  await makeTrack(run, track, durationSeconds);
  await writeFile(join(run.folder, master), masterPlaylist(renditions, track));

  const folder = dirname(fileKey);
  const keyOf = (name: string) => `${folder}/${name}`;
  const [playlist, media] = filesOfTrack(track);
  const names = [playlist, media, master];
  await trackFiles(toolkit, names.map(keyOf), keyOf(master));
  await storeFiles(toolkit, run, { names, into: folder });

  await finishRun(toolkit, run, async (tx) => {
    await tx.query(`UPDATE chapters SET playlist_key = $2 WHERE id = $1`, [
      chapterId,
      keyOf(master),
    ]);
    await tx.query(
      `UPDATE chapter_videos SET hindi_file_name = $2, hindi_key = $3 WHERE chapter_id = $1`,
      [chapterId, fileName, keyOf(media)],
    );
  });
}

async function makeTrack(run: Run, track: string, videoSeconds: number) {
  const programs = findFfmpeg();
  if (!programs) throw new ConversionError(errors.FFMPEG_MISSING.message, { canRetry: true });

  const { sound, claimedSeconds = videoSeconds } = await probeSource(programs.ffprobe, run);
  if (!sound) {
    throw new ConversionError(
      'This file has no sound. Choose an MP3, M4A or WAV file, or a video.',
    );
  }
  if (Math.abs(claimedSeconds - videoSeconds) > Math.max(5, videoSeconds * 0.02)) {
    throw new ConversionError(
      `This audio lasts ${formatVideoTime(claimedSeconds)} and the video ${formatVideoTime(videoSeconds)}. They play together, so they must be the same length.`,
    );
  }
  await encodeSound(programs.ffmpeg, run, {
    sound,
    track,
    atLeastSeconds: videoSeconds,
    // The stored duration is rounded down.
    atMostSeconds: videoSeconds + 1,
    onSeconds: (done) => run.reportPercent(95 * Math.min(done / videoSeconds, 1)),
  });
}

export function removeHindiAudio({ db }: CourseToolkit, chapterId: number) {
  return db.transaction(async (tx) => {
    await lockVideoOf(tx, chapterId);
    const { hindiKey } = await findVideo(tx, chapterId);
    if (!hindiKey) return;

    await tx.query(`UPDATE chapters SET playlist_key = $2 WHERE id = $1`, [
      chapterId,
      `${dirname(hindiKey)}/${masterName}`,
    ]);
    await tx.query(
      `UPDATE chapter_videos SET hindi_file_name = NULL, hindi_key = NULL WHERE chapter_id = $1`,
      [chapterId],
    );
  });
}
