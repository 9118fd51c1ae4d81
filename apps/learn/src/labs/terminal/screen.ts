export interface ScreenLine {
  text: string;
  tone?: 'error' | 'note';
}

/** A command and what it printed. `lines` is absent while it runs. */
export interface Exchange {
  id: number;
  folder: string;
  command: string;
  lines?: ScreenLine[];
}

const maxLines = 500;
const maxCharacters = 40_000;
const maxScrollback = 1500;
const maxSpokenLines = 12;

const escape = '\u001b';
export const clearsScreen = (output: string) => output.includes(`${escape}[2J`);
const unprintable = new RegExp(`${escape}\\[[\\d;]*[a-z]|[^\\P{Cc}\\n\\t]`, 'giu');

/** As much of a command's output as a cheap phone can draw without a pause. */
export function toLines(printed: string, tone?: ScreenLine['tone']): ScreenLine[] {
  const start = printed.slice(0, maxCharacters).replace(unprintable, '');
  const texts = start ? start.replace(/\n$/, '').split('\n') : [];
  const lines: ScreenLine[] = texts.slice(0, maxLines).map((text) => ({ text, tone }));

  if (texts.length > maxLines || printed.length > maxCharacters) {
    lines.push({ text: 'The rest is not shown. Narrow it with grep, head or tail.', tone: 'note' });
  }
  return lines;
}

/** Drops the oldest exchanges once the screen holds too many lines. */
export function trimScrollback(exchanges: Exchange[]) {
  let total = 0;
  const tooOld = exchanges.findLastIndex(({ lines = [] }) => {
    total += lines.length + 1;
    return total > maxScrollback;
  });
  return exchanges.slice(tooOld + 1);
}

/** What a screen reader says when a command ends. The rest is there to be read in the output. */
export function toSpeech({ lines }: Exchange) {
  if (!lines) return '';
  if (lines.length === 0) return 'Done, with no output.';
  const spoken = lines.slice(0, maxSpokenLines).map(({ text }) => text.slice(0, 200));
  if (lines.length > maxSpokenLines) spoken.push(`${lines.length} lines in all.`);
  return spoken.join('\n');
}
