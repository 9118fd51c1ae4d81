import type { Cue } from '@foothold/contracts';
import { plainText } from './caption-markup';
import { isTiming, readTiming } from './caption-times';

export interface CaptionProblem {
  line: number;
  message: string;
}

interface Line {
  number: number;
  text: string;
  followsBlank: boolean;
}

/** A line of times and the words under it. */
interface Block {
  timing: Line;
  words: Line[];
}

const webVttAside = /^(WEBVTT|NOTE|STYLE|REGION)(\s|$)/i;
// What Notepad leaves of Hindi when it saves as "ANSI".
const lostLetters = /\?\?\? \?\?|\?\? \?\?\?|\uFFFD/;

/** The cues of an SRT or WebVTT file as plain text, in order, and the lines that are at fault. */
export function parseCaptions(file: string) {
  const lines = splitLines(file);
  const isWebVtt = /^WEBVTT/i.test(lines[0]?.text ?? '');
  const { blocks, problems } = findBlocks(lines, isWebVtt);
  const cues: Cue[] = [];

  for (const { timing, words } of blocks) {
    const times = readTiming(timing.text);
    if ('problem' in times) {
      problems.push({ line: timing.number, message: times.problem });
      continue;
    }
    const text = plainText(words.map((line) => line.text).join(' '), { isWebVtt });
    if (text && times.end > times.start) cues.push({ ...times, text });
  }

  for (const { number } of lines.filter(({ text }) => lostLetters.test(text))) {
    const message = 'Letters were lost when this file was saved. Save the original as UTF-8.';
    problems.push({ line: number, message });
  }

  return {
    cues: cues.toSorted((a, b) => a.start - b.start),
    problems: problems.toSorted((a, b) => a.line - b.line),
    hasTimes: blocks.length > 0,
  };
}

/** The lines that are not blank. */
function splitLines(file: string): Line[] {
  const texts = file.split(/\r\n?|\n/).map((text) => text.trim());
  return texts
    .map((text, index) => ({ number: index + 1, text, followsBlank: !texts[index - 1] }))
    .filter(({ text }) => text);
}

function findBlocks(lines: Line[], isWebVtt: boolean) {
  const blocks: Block[] = [];
  const problems: CaptionProblem[] = [];
  // Null while passing over a note, or over lines that have been reported.
  let words: Line[] | null = null;

  for (const [index, line] of lines.entries()) {
    if (isTiming(line.text)) {
      words = [];
      blocks.push({ timing: line, words });
    } else if (isLabel(line, lines[index + 1], isWebVtt)) {
      words = null;
    } else if (!line.followsBlank) {
      words?.push(line);
    } else if (isWebVtt && webVttAside.test(line.text)) {
      words = null;
    } else if (words?.length === 0) {
      words.push(line);
    } else {
      const message =
        'This text has no times above it. Add them, or remove the blank line or the text.';
      problems.push({ line: line.number, message });
      words = null;
    }
  }
  return { blocks, problems };
}

/** The number or name above a cue's times. Some SRT files have no blank line before it. */
function isLabel(line: Line, next: Line | undefined, isWebVtt: boolean) {
  if (!next || !isTiming(next.text)) return false;
  const isNumber = /^\d+$/.test(line.text);
  if (next.followsBlank) return isNumber && line.followsBlank;
  return line.followsBlank || (isNumber && !isWebVtt);
}
