import type { Cue } from '@foothold/contracts';
import { AppError } from '@foothold/service-kit';
import { parseCaptions, type CaptionProblem } from '../../lessons/parse-captions';
import { textOf } from './text-of';

const problemsShown = 10;
const notText = 'This is not a text file, or it is damaged. Save the captions again as SRT or VTT.';

/** An SRT or VTT file, in any usual encoding, as plain WebVTT. One fault refuses all of it. */
export function convertCaptions(content: Buffer): string {
  const text = textOf(content);
  if (text === undefined) throw new AppError('CAPTIONS_REFUSED', { message: notText });

  const { cues, problems, hasTimes } = parseCaptions(text);
  if (!hasTimes) throw new AppError('CAPTIONS_REFUSED');
  if (problems.length > 0) throw new AppError('CAPTIONS_REFUSED', { message: describe(problems) });
  if (cues.length === 0) throw new AppError('CAPTIONS_REFUSED');

  return ['WEBVTT', ...cues.map(writeCue)].join('\n\n') + '\n';
}

function describe(problems: CaptionProblem[]) {
  const lines = problems
    .slice(0, problemsShown)
    .map(({ line, message }) => `Line ${line}: ${message}`);
  if (problems.length > problemsShown) lines.push(`And ${problems.length - problemsShown} more.`);
  return lines.join('\n');
}

function writeCue({ start, end, text }: Cue) {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return `${writeTime(start)} --> ${writeTime(end)}\n${escaped}`;
}

function writeTime(seconds: number) {
  const hours = String(Math.floor(seconds / 3600)).padStart(2, '0');
  const withinHour = new Date(Math.round(seconds * 1000)).toISOString().slice(14, 23);
  return `${hours}:${withinHour}`;
}
