import MarkdownIt from 'markdown-it';

const { utils } = new MarkdownIt();

const tag = /<(\/?[a-z][a-z0-9]*)(?:[\s/][^<>]*)?>/i;
const lineBreaking = /^(br|\/?(p|div|li|tr|h[1-6]))$/;
const marks: Record<string, string> = { code: '`', '/code': '`', sup: '^', li: '- ', '/td': ' ' };

/** Moodle's editor saves HTML. Its line breaks and code are kept, and other formatting dropped. */
export function htmlToText(html: string): string {
  const pieces: string[] = [];
  let isPreformatted = false;
  const isLineStart = () => pieces.at(-1)?.endsWith('\n') ?? true;
  const add = (piece = '') => piece && pieces.push(piece);

  // Splitting on a pattern with one group gives texts and tag names in turn.
  html.split(tag).forEach((part, index) => {
    if (index % 2 === 0) {
      const flowed = part.replaceAll(/\s+/g, ' ');
      const text = isLineStart() ? flowed.trimStart() : flowed;
      add(decodeEntities(isPreformatted ? part : text));
      return;
    }

    const name = part.toLowerCase();
    const isFence = name === 'pre' || name === '/pre';
    if (name === 'br' || ((isFence || lineBreaking.test(name)) && !isLineStart())) add('\n');
    if (isFence) {
      isPreformatted = name === 'pre';
      add('```\n');
    } else if (!isPreformatted && Object.hasOwn(marks, name)) {
      add(marks[name]);
    }
  });
  return pieces.join('');
}

const decodeEntities = (text: string) =>
  text.replaceAll(/&#?\w{1,32};/g, (entity) => utils.unescapeAll(entity)).replaceAll('\u00a0', ' ');
