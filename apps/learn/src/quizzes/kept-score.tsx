import { messageOf } from '@foothold/api-client';
import type { QuizAnswers } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Text } from '@foothold/ui';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { untilDelivered } from '../shared/questions/until-delivered';

/** Has the server grade and keep a finished quiz, and says how that went. */
export function KeptScore({ moduleId, answers }: { moduleId: number; answers: QuizAnswers }) {
  const { mutate, data, error, failureCount } = useMutation({
    mutationFn: () =>
      api('POST /api/course/quizzes/:moduleId/scores', { params: { moduleId }, body: { answers } }),
    ...untilDelivered,
  });
  useEffect(() => mutate(), [mutate]);

  if (error) return <Alert tone="danger">Your score was not saved. {messageOf(error)}</Alert>;

  const waiting = failureCount > 0 ? 'Your score is not saved yet. Trying again…' : 'Saving…';
  return (
    <Text role="status" size="sm" tone="muted">
      {data ? `Saved. Your best is ${data.best.score} of ${data.best.total}.` : waiting}
    </Text>
  );
}
