import type { ExamAttempt, LockedAnswer } from '@foothold/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { untilDelivered } from '../shared/questions/until-delivered';
import { attemptQuery, sendAnswer, withAnswers } from './attempt-calls';
import { keepAttempt, readKeptAttempt, type UnsentAnswer } from './attempt-storage';

export type Answers = ReturnType<typeof useAnswers>;

/** An attempt's answers. New ones wait in storage, and go to the server one at a time, in order. */
export function useAnswers({ id, answers }: ExamAttempt, onRefused: () => void) {
  const [unsent, setUnsent] = useState(() => readKeptAttempt(id).unsent ?? []);
  const queryClient = useQueryClient();

  const { mutate, error, failureCount, isPending } = useMutation({
    mutationFn: (answer: UnsentAnswer) => sendAnswer(id, answer),
    ...untilDelivered,
    onSuccess: (locked) =>
      queryClient.setQueryData(
        attemptQuery(id).queryKey,
        (attempt) => attempt && withAnswers(attempt, [locked]),
      ),
    onError: onRefused,
    onSettled: (_locked, _error, sent) => setUnsent((all) => all.filter((one) => one !== sent)),
  });

  useEffect(() => keepAttempt(id, { unsent }), [id, unsent]);

  const [next] = unsent;
  useEffect(() => {
    if (next) mutate(next);
  }, [next, mutate]);

  const byQuestion = new Map<string, LockedAnswer>(
    [...unsent, ...answers].map((answer) => [answer.questionId, answer]),
  );

  return {
    byQuestion,
    unsentCount: unsent.length,
    isRetrying: isPending && failureCount > 0,
    refusal: error,
    add: (answer: UnsentAnswer) => setUnsent((earlier) => [...earlier, answer]),
  };
}
