import { ConversionError } from '../conversion/conversion-error';
import { filesOfTrack, soundBitrate } from '../conversion/playlists';
import type { Size } from './plan-sizes';
import type { Picture, Sound } from './probe-source';
import { ProgramRefusal, runProgram, type Workplace } from './run-program';
import { maxHours, untrustedSource } from './untrusted-source';

type OnSeconds = (encodedSeconds: number) => void;

const segmentSeconds = 6;
const maxSeconds = maxHours * 3600;

/** Decodes the upload once, and makes an HLS track of each size. */
export function encodePictures(
  ffmpeg: string,
  workplace: Workplace,
  { picture, sizes, onSeconds }: { picture: Picture; sizes: Size[]; onSeconds: OnSeconds },
) {
  const prepare = [
    'yadif=deint=interlaced',
    `fps=${steadyRate(picture.framesPerSecond)}:start_time=0`,
    `tpad=stop_mode=clone:stop_duration=${picture.endsEarlyBySeconds.toFixed(3)}`,
    `split=${sizes.length}${sizes.map(({ track }) => `[for${track}]`).join('')}`,
  ];
  const graph = [
    `[0:${picture.streamIndex}]${prepare.join(',')}`,
    ...sizes.map(
      ({ track, width, height }) =>
        `[for${track}]scale=${width}:${height}:flags=lanczos:out_range=tv,setsar=1,format=yuv420p[to${track}]`,
    ),
  ];

  const outputs = sizes.flatMap(({ track, crf, maxKbps }) => [
    ...['-map', `[to${track}]`, '-c:v', 'libx264', '-preset', 'veryfast'],
    ...['-profile:v', 'high', '-level:v', '4.0'],
    ...['-crf', `${crf}`, '-maxrate', `${maxKbps}k`, '-bufsize', `${maxKbps * 2}k`],
    // B-frames would start the picture later than the sound, which is a track of its own.
    ...['-bf', '0'],
    // Every size is cut at the same moments, so that a player can change between them.
    ...['-force_key_frames', `expr:gte(t,n_forced*${segmentSeconds})`],
    ...asHlsTrack(track, maxSeconds),
  ]);
  const args = [...untrustedSource, '-filter_complex', graph.join(';'), ...outputs];
  return runFfmpeg(ffmpeg, args, workplace, onSeconds);
}

/** At most 30 a second, dropping frames evenly: 50 becomes 25. */
function steadyRate(framesPerSecond: number) {
  return Math.max(framesPerSecond / Math.ceil(framesPerSecond / 30), 5).toFixed(3);
}

interface SoundOptions {
  /** Without it the track is silence, so every video has the same parts. */
  sound: Sound | undefined;
  track: string;
  atLeastSeconds: number;
  atMostSeconds?: number;
  onSeconds?: OnSeconds;
}

export function encodeSound(ffmpeg: string, workplace: Workplace, options: SoundOptions) {
  const { sound, track, atLeastSeconds, atMostSeconds = maxSeconds, onSeconds } = options;
  const input = sound
    ? [...untrustedSource, '-map', `0:${sound.streamIndex}`]
    : ['-f', 'lavfi', '-t', `${atLeastSeconds}`, '-i', 'anullsrc'];
  const args = [
    ...input,
    // Gaps and a late start become silence, which keeps the sound in time with the picture.
    ...['-af', `aresample=48000:async=1:first_pts=0,apad=whole_dur=${atLeastSeconds}`],
    ...['-c:a', 'aac', '-b:a', `${soundBitrate}`, '-ac', '2'],
    ...asHlsTrack(track, atMostSeconds),
  ];
  return runFfmpeg(ffmpeg, args, workplace, onSeconds);
}

function asHlsTrack(track: string, atMostSeconds: number) {
  const [playlist, media] = filesOfTrack(track);
  return [
    // A phone writes where it stood into its videos.
    ...['-map_metadata', '-1', '-map_chapters', '-1', '-t', `${atMostSeconds}`],
    ...['-f', 'hls', '-hls_time', `${segmentSeconds}`, '-hls_playlist_type', 'vod'],
    ...['-hls_segment_type', 'fmp4', '-hls_flags', 'single_file', '-hls_segment_filename', media],
    playlist,
  ];
}

/** Copies finished tracks into one file, without encoding them again. */
export function joinIntoMp4(
  ffmpeg: string,
  workplace: Workplace,
  { tracks, name }: { tracks: string[]; name: string },
) {
  const inputs = tracks.flatMap((track) => ['-i', filesOfTrack(track)[1]]);
  return runFfmpeg(ffmpeg, [...inputs, '-c', 'copy', '-movflags', '+faststart', name], workplace);
}

export function takePoster(
  ffmpeg: string,
  workplace: Workplace,
  { from, atSeconds, name }: { from: string; atSeconds: number; name: string },
) {
  const args = ['-ss', atSeconds.toFixed(3), '-i', from, '-frames:v', '1', '-q:v', '6', name];
  return runFfmpeg(ffmpeg, args, workplace);
}

async function runFfmpeg(
  ffmpeg: string,
  args: string[],
  workplace: Workplace,
  onSeconds?: OnSeconds,
) {
  function onLine(line: string) {
    const microseconds = /^out_time_us=(\d+)$/.exec(line)?.[1];
    if (microseconds) onSeconds?.(Number(microseconds) / 1e6);
  }

  try {
    await runProgram(ffmpeg, ['-nostdin', '-progress', 'pipe:1', ...args], {
      ...workplace,
      onLine,
    });
  } catch (error) {
    if (!(error instanceof ProgramRefusal)) throw error;
    throw new ConversionError(
      'This file could not be converted. It may be damaged, or of a kind that this server’s ffmpeg cannot read. Export it again as MP4.',
      { canRetry: true, cause: error },
    );
  }
}
