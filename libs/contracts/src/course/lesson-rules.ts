/** A video is complete once the learner has reached this share of it. */
export const completionShare = 0.9;

/** `01:32`. Minutes go on counting past the hour. */
export function formatVideoTime(seconds: number): string {
  const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, '0');
  return `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;
}
