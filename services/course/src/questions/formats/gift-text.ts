import { htmlToText } from './html-to-text';

const escapes = /\\([\\:#={}~n])/g;
const formatTag = /^\s*\[(html|moodle|plain|markdown)\]/;

export const escapeGift = (text: string) =>
  text.replaceAll(/[\\:#={}~]/g, '\\$&').replaceAll('\n', '\\n');

/** A copy of the same length in which only GIFT's own marks can be found. */
export const maskEscapes = (source: string) => source.replaceAll(escapes, '__');

/** What comes before the first unescaped mark, and what comes after it, if it is there. */
export function splitAt(source: string, mark: string): [before: string, after?: string] {
  const index = maskEscapes(source).indexOf(mark);
  return index < 0 ? [source] : [source.slice(0, index), source.slice(index + mark.length)];
}

export const formatOf = (source: string) => formatTag.exec(source)?.[1];

/** A text without a format tag has that of its question. */
export function readGiftText(source = '', questionFormat?: string): string {
  const text = source
    .replace(formatTag, '')
    .replaceAll(escapes, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped));
  const isHtml = (formatOf(source) ?? questionFormat) === 'html';
  return (isHtml ? htmlToText(text) : text).trim();
}
