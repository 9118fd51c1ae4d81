import { hasErrorCode } from '@foothold/api-client';
import type { ExamAttempt, LockedAnswer } from '@foothold/contracts';
import { api } from '@foothold/session';
import { queryOptions } from '@tanstack/react-query';
import { keepAttempt, readKeptAttempt, type UnsentAnswer } from './attempt-storage';

export interface TimedAttempt extends ExamAttempt {
  /** The deadline on the scale of `performance.now()`, which the phone's own clock cannot move. */
  endsAt: number;
}

export const attemptPath = (id: string) => `/quiz?attempt=${id}`;

/** Prefers the attempt's own token, which works while auth is down, to the login's. */
async function withAttemptToken<Reply>(id: string, call: (token?: string) => Promise<Reply>) {
  const { token } = readKeptAttempt(id);
  try {
    return await call(token);
  } catch (error) {
    if (!token || !hasErrorCode(error, 'LOGIN_REQUIRED')) throw error;
    return call();
  }
}

function receive(attempt: ExamAttempt): TimedAttempt {
  keepAttempt(attempt.id, attempt.result ? null : { token: attempt.token });
  return { ...attempt, endsAt: performance.now() + attempt.secondsLeft * 1000 };
}

export function withAnswers(attempt: TimedAttempt, answers: LockedAnswer[]): TimedAttempt {
  const known = new Set(attempt.answers.map(({ questionId }) => questionId));
  const added = answers.filter(({ questionId }) => !known.has(questionId));
  return { ...attempt, answers: [...attempt.answers, ...added] };
}

export function attemptQuery(id: string) {
  const read = (token?: string) =>
    api('GET /api/course/exam/attempts/:id', { params: { id }, token });

  return queryOptions({
    queryKey: ['exam-attempt', id],
    async queryFn({ client, queryKey }): Promise<TimedAttempt> {
      const attempt = receive(await withAttemptToken(id, read));
      // A slow reply can be older than an answer that has been locked since.
      return withAnswers(attempt, client.getQueryData<TimedAttempt>(queryKey)?.answers ?? []);
    },
    // Long enough not to fetch again an attempt that has only just been started.
    staleTime: 2000,
  });
}

export async function startAttempt() {
  return receive(await api('POST /api/course/exam/attempts'));
}

export function sendAnswer(id: string, { questionId, optionId }: UnsentAnswer) {
  return withAttemptToken(id, (token) =>
    api('PUT /api/course/exam/attempts/:id/answers/:questionId', {
      params: { id, questionId },
      body: { optionId },
      token,
      // A request that hangs costs exam time, and sending it again is harmless.
      timeoutMs: 6000,
    }),
  );
}

export async function finishAttempt(id: string) {
  const result = await withAttemptToken(id, (token) =>
    api('POST /api/course/exam/attempts/:id/finish', { params: { id }, token }),
  );
  keepAttempt(id, null);
  return result;
}
