import { readGiftAnswers } from './gift-answers';
import { giftBlocks, maxSourceLength } from './gift-blocks';
import { formatOf, maskEscapes, readGiftText, splitAt } from './gift-text';
import type { Entry, Reading } from './question-file';

/** Moodle's GIFT format: its multiple choice, true or false, and missing word questions. */
export function* readGift(file: string): Generator<Entry> {
  for (const { line, text } of giftBlocks(file)) yield { line, ...readBlock(text.trim()) };
}

function readBlock(block: string): Reading {
  if (block.length > maxSourceLength) {
    return { problem: 'This question is too long, or holds a picture.' };
  }

  const [title, source] = block.startsWith('::') ? splitAt(block.slice(2), '::') : ['', block];
  if (source === undefined) {
    return { problem: 'The title starts with :: but does not end with it.' };
  }

  const braces = maskEscapes(source).replaceAll(/[^{}]/g, '');
  if (braces === '') {
    return { problem: 'This is a description, not a question: it has no answers between { and }.' };
  }
  if (braces !== '{}') {
    return {
      problem:
        'A question needs one { and one } around its answers. Write any other as \\{ or \\}.',
    };
  }

  const [before, rest = ''] = splitAt(source, '{');
  const [answers, after = ''] = splitAt(rest, '}');
  const format = formatOf(before);
  const reading = readGiftAnswers(answers, format);
  if ('problem' in reading) return reading;

  if (/@@PLUGINFILE@@/.test(block) || (format === 'html' && /<(img|video|audio)\b/i.test(block))) {
    return { problem: 'This question has a picture or a recording, and only text can be shown.' };
  }

  const isMissingWord = !/^\s*(\/\/.*)?$/.test(after);
  const question = readGiftText(isMissingWord ? `${before}_____${after}` : before);
  return { ...reading, question: question || readGiftText(title) };
}
