import { z } from 'zod';

export const questionId = z.string().regex(/^[a-z0-9-]{1,100}$/);

/** The chapter that teaches a question. */
export const chapterLink = z.object({ id: z.int(), title: z.string() });
export type ChapterLink = z.infer<typeof chapterLink>;

export const questionScore = z.object({ score: z.int(), total: z.int() });
export type QuestionScore = z.infer<typeof questionScore>;
