import type { Cue } from '@foothold/contracts';

const timing = /^([\d:.]+)[ \t]+-->[ \t]+([\d:.]+)/;
const entities: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&nbsp;': ' ' };

/** The cues of a WebVTT file as plain text. Notes, styles and markup are left out. */
export function parseCaptions(webVtt: string): Cue[] {
  const blocks = webVtt.replace(/\r\n?/g, '\n').split(/\n{2,}/);

  return blocks.flatMap((block) => {
    const lines = block.split('\n');
    const timingAt = lines.findIndex((line) => timing.test(line));
    const [, from = '', to = ''] = timing.exec(lines[timingAt] ?? '') ?? [];
    const text = plainText(lines.slice(timingAt + 1).join(' '));

    const cue = { start: toSeconds(from), end: toSeconds(to), text };
    return text && cue.end > cue.start ? [cue] : [];
  });
}

function toSeconds(time: string): number {
  return time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

function plainText(markup: string): string {
  return markup
    .replace(/<[^<>]*>/g, '')
    .replace(/&\w+;/g, (entity) => entities[entity] ?? entity)
    .trim();
}
