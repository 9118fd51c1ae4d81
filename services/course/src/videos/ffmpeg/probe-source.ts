import { z } from 'zod';
import { ProgramRefusal, runProgram, type Workplace } from './run-program';
import { untrustedSource } from './untrusted-source';

export interface Picture {
  streamIndex: number;
  /** As it is shown: upright, and in square pixels. */
  width: number;
  height: number;
  framesPerSecond: number;
  /** A screen recorder writes no frames while nothing moves, so the sound can run on. */
  endsEarlyBySeconds: number;
}

export interface Sound {
  streamIndex: number;
}

interface Source {
  picture?: Picture;
  sound?: Sound;
  /** A browser's recording has none. */
  claimedSeconds?: number;
}

const positive = z.coerce.number().positive().optional().catch(undefined);

/** `30000/1001` or `4:3`. */
const ratio = z
  .string()
  .transform((text) => text.split(/[/:]/).map(Number))
  .transform(([above = 0, below = 0]) => above / below)
  .pipe(z.number().positive());

const stream = z.object({
  index: z.int(),
  codec_type: z.string().optional(),
  codec_name: z.string().optional(),
  width: positive,
  height: positive,
  duration: positive,
  sample_aspect_ratio: ratio.catch(1),
  r_frame_rate: ratio.catch(30),
  disposition: z.object({ attached_pic: z.number() }),
  side_data_list: z.array(z.object({ rotation: z.number().optional() })).default([]),
});
type Stream = z.infer<typeof stream>;

const report = z.object({ streams: z.array(stream), format: z.object({ duration: positive }) });

/** What an upload holds. A file that is not media holds nothing. */
export async function probeSource(ffprobe: string, workplace: Workplace): Promise<Source> {
  const lines: string[] = [];
  const args = ['-of', 'json', '-show_streams', '-show_entries', 'format=duration'];
  try {
    await runProgram(ffprobe, [...args, ...untrustedSource], {
      ...workplace,
      onLine: (line) => lines.push(line),
    });
  } catch (error) {
    if (error instanceof ProgramRefusal) return {};
    throw error;
  }

  const { streams, format } = report.parse(JSON.parse(lines.join('\n')));
  // An iPhone adds a track that ffmpeg has no name for, and a song's cover counts as video.
  const usable = streams.filter((each) => each.codec_name && !each.disposition.attached_pic);
  const video = usable.find(({ codec_type }) => codec_type === 'video');
  const audio = usable.find(({ codec_type }) => codec_type === 'audio');
  return {
    picture: video && describePicture(video, audio),
    sound: audio && { streamIndex: audio.index },
    claimedSeconds: format.duration,
  };
}

function describePicture(video: Stream, audio?: Stream): Picture | undefined {
  if (!video.width || !video.height) return undefined;
  const across = video.width * video.sample_aspect_ratio;
  const isOnItsSide = video.side_data_list.some(
    ({ rotation = 0 }) => Math.abs(Math.round(rotation)) % 180 === 90,
  );

  return {
    streamIndex: video.index,
    width: isOnItsSide ? video.height : across,
    height: isOnItsSide ? across : video.height,
    framesPerSecond: video.r_frame_rate,
    endsEarlyBySeconds: Math.max((audio?.duration ?? 0) - (video.duration ?? Infinity), 0),
  };
}
