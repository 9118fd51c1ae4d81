import type { QuestionContent } from '@foothold/contracts';
import { maskEscapes, readGiftText, splitAt } from './gift-text';

type Answers = (Omit<QuestionContent, 'question'> & { warning?: string }) | { problem: string };

const unsupported = (kind: string) => ({
  problem: `${kind} questions are not supported, only multiple choice and true or false.`,
});

const escapeHint = 'Inside an answer, write = as \\= and ~ as \\~.';

/** What stands between a question's braces. Its kind is decided in the order that Moodle uses. */
export function readGiftAnswers(source: string, format: string | undefined): Answers {
  const [untrimmed, generalFeedback] = splitAt(source, '####');
  const answers = untrimmed.trim();
  const marks = maskEscapes(answers);

  if (marks === '') return unsupported('Essay');
  if (marks.startsWith('#')) return unsupported('Numerical');
  if (/^\d*:[A-Z_]+:/.test(marks)) return unsupported('Cloze');

  let reading: Answers;
  if (marks.includes('~')) reading = readChoices(untrimmed, format);
  else if (marks.includes('=') && marks.includes('->')) reading = unsupported('Matching');
  else if (/^(t|true|f|false)\s*(#|$)/i.test(marks)) reading = readTrueOrFalse(answers, format);
  else reading = unsupported('Short answer');

  const explanation = readGiftText(generalFeedback, format);
  return explanation ? { ...reading, explanation } : reading;
}

function readTrueOrFalse(answers: string, format: string | undefined): Answers {
  const [ifWrong, ifRight] = splitAt(splitAt(answers, '#')[1] ?? '', '#');
  return {
    options: ['True', 'False'],
    correctAnswer: /^t/i.test(answers) ? 'True' : 'False',
    explanation: readGiftText(ifWrong, format) || readGiftText(ifRight, format),
  };
}

function readChoices(answers: string, format: string | undefined): Answers {
  const marks = maskEscapes(answers);
  if (!/^\s*[=~]/.test(marks)) return { problem: 'Each answer must start with = or ~.' };

  const choices = [...marks.matchAll(/[=~][^=~]*/g)].map(({ index, 0: { length } }) =>
    readChoice(answers.slice(index, index + length), format),
  );
  const [right, ...alsoRight] = choices.filter(({ percent }) => percent >= 100);
  const hasPartMarks = choices.some(({ percent }) => percent > 0 && percent < 100);

  if (!right) {
    return hasPartMarks
      ? unsupported('Multiple answer')
      : { problem: 'No answer is marked as right. Start the right one with = instead of ~.' };
  }
  if (alsoRight.length > 0) {
    return { problem: `More than one answer is marked as right. ${escapeHint}` };
  }
  if (hasMarkInsideLine(marks)) {
    return { problem: `An = or ~ in the middle of a line would split that answer. ${escapeHint}` };
  }
  return {
    options: choices.map(({ text }) => text),
    correctAnswer: right.text,
    explanation: right.feedback,
    warning: hasPartMarks ? 'An answer that earns part of a mark will count as wrong.' : undefined,
  };
}

function readChoice(source: string, format: string | undefined) {
  const [mark = '', weight] = /^[=~](?:\s*%(-?\d+(?:[.,]\d+)?)%)?/.exec(source) ?? [];
  const [text, feedback] = splitAt(source.slice(mark.length), '#');
  const fullOrNone = mark.startsWith('=') ? 100 : 0;
  return {
    percent: weight === undefined ? fullOrNone : Number.parseFloat(weight),
    text: readGiftText(text, format),
    feedback: readGiftText(feedback, format),
  };
}

/** Where the answers have a line each, a line with two is most likely `cd ~/tools`. */
function hasMarkInsideLine(marks: string): boolean {
  const counts = marks.split('\n').map((line) => line.replaceAll(/[^=~]/g, '').length);
  return counts[0] === 0 && counts.includes(1) && counts.some((count) => count > 1);
}
