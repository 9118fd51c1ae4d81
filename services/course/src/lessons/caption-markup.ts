// Only the formats' own tags: in this course, "<script>" and "<target>" are words to show.
const styleTag = /<\/?(?:b|i|u|c|ruby|rt)(?:\.[\w.-]+)?>/gi;
const annotatedTag = /<\/?(?:v|lang|font)(?:[ .][^<>]*)?>/gi;
const timeTag = /<\d[\d:]+\.\d{3}>/g;
const srtPosition = /\{\\[^{}]*\}/g;

const entities: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&apos;': "'",
  '&#39;': "'",
  '&nbsp;': ' ',
  '&lrm;': '\u200E',
  '&rlm;': '\u200F',
};

export function plainText(markup: string, { isWebVtt }: { isWebVtt: boolean }): string {
  return (isWebVtt ? markup : markup.replace(srtPosition, ''))
    .replace(styleTag, '')
    .replace(annotatedTag, '')
    .replace(timeTag, '')
    .replace(/&#?\w+;/g, (entity) => entities[entity] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
}
