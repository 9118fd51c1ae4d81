import type { Cue } from '@foothold/contracts';

// After a seek, a browser may report a time just short of the one that was asked for.
const slackSeconds = 0.01;

export function cueAt(cues: Cue[], seconds: number): Cue | undefined {
  return cues.findLast(({ start, end }) => start <= seconds + slackSeconds && seconds < end);
}
