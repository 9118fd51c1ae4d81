import { questionId } from '@foothold/contracts';
import { z } from 'zod';

const question = z
  .object({
    id: questionId,
    chapter: z.int().optional(),
    question: z.string().min(1),
    options: z.array(z.string().min(1).max(2000)).min(2).max(26),
    correctAnswer: z.string(),
    explanation: z.string().default(''),
  })
  .refine(({ options }) => new Set(options).size === options.length, 'Two options are the same')
  .refine(
    ({ options, correctAnswer }) => options.includes(correctAnswer),
    'The correctAnswer must be one of the options',
  );
export type WrittenQuestion = z.infer<typeof question>;

export const examFile = z.object({ questions: z.array(question) });

export const quizFile = examFile.extend({ title: z.string() });
