import type { ChapterKind } from './course-summary';

/** A video is complete once the learner has reached this share of it. */
export const completionShare = 0.9;

/** `01:32`. Minutes go on counting past the hour. */
export function formatVideoTime(seconds: number): string {
  const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, '0');
  return `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** `01:32` for a video, `4 mins` for a PDF. */
export function describeDuration(chapter: { kind: ChapterKind; durationSeconds: number }): string {
  if (chapter.kind === 'video') return formatVideoTime(chapter.durationSeconds);
  const minutes = Math.ceil(chapter.durationSeconds / 60);
  return minutes === 1 ? '1 min' : `${minutes} mins`;
}
