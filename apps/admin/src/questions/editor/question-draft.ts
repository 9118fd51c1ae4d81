import type { AdminQuestion, QuestionFields } from '@foothold/contracts';
import type { UseFormReturn } from 'react-hook-form';

/** A question as the form holds it. Each option says if it is right, so removing one moves no mark. */
export interface QuestionDraft {
  question: string;
  options: { text: string; isRight: boolean }[];
  explanation: string;
  chapterId: string;
}

export const blankOption = { text: '', isRight: false };

export const blankDraft: QuestionDraft = {
  question: '',
  options: [blankOption, blankOption, blankOption, blankOption],
  explanation: '',
  chapterId: '',
};

export function draftOf(saved: AdminQuestion): QuestionDraft {
  return {
    question: saved.question,
    options: saved.options.map((text) => ({ text, isRight: text === saved.correctAnswer })),
    explanation: saved.explanation,
    chapterId: String(saved.chapterId ?? ''),
  };
}

/** Options left empty are dropped. */
export function fieldsOf({ options, chapterId, ...texts }: QuestionDraft): QuestionFields {
  return {
    ...texts,
    options: options.map(({ text }) => text.trim()).filter(Boolean),
    correctAnswer: options.find(({ isRight }) => isRight)?.text.trim() ?? '',
    chapterId: chapterId ? Number(chapterId) : null,
  };
}

export function findOptionsFault(draft: QuestionDraft): string | undefined {
  const { options, correctAnswer } = fieldsOf(draft);
  if (options.length < 2) return 'Write at least two options.';
  if (new Set(options).size < options.length) return 'Two options are the same.';
  return correctAnswer ? undefined : 'Mark which option is right.';
}

/** A submit handler that goes ahead only if the options are sound too. */
export function submitDraft(
  form: UseFormReturn<QuestionDraft>,
  send: (fields: QuestionFields) => void,
) {
  return form.handleSubmit((draft) => {
    if (!findOptionsFault(draft)) send(fieldsOf(draft));
  });
}
