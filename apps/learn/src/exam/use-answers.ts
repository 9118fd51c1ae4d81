import type { ExamAttempt, LockedAnswer } from '@foothold/contracts';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { untilDelivered } from '../shared/questions/until-delivered';
import { sendAnswer } from './attempt-calls';
import { keepAttempt, readKeptAttempt, type UnsentAnswer } from './attempt-storage';

export type Answers = ReturnType<typeof useAnswers>;

/** An attempt's answers. New ones wait in storage, and go to the server one at a time, in order. */
export function useAnswers({ id, answers }: ExamAttempt, onRefused: () => void) {
  const [unsent, setUnsent] = useState(() => readKeptAttempt(id).unsent ?? []);
  // Apart from the attempt's own, which a slow refresh could set back.
  const [lockedHere, setLockedHere] = useState<LockedAnswer[]>([]);

  const { mutate, error, failureCount, isPending } = useMutation({
    mutationFn: (answer: UnsentAnswer) => sendAnswer(id, answer),
    ...untilDelivered,
    onSuccess: (locked) => setLockedHere((earlier) => [...earlier, locked]),
    onError: onRefused,
    onSettled: (_locked, _error, sent) => setUnsent((all) => all.filter((one) => one !== sent)),
  });

  useEffect(() => keepAttempt(id, { unsent }), [id, unsent]);

  const [next] = unsent;
  useEffect(() => {
    if (next) mutate(next);
  }, [next, mutate]);

  const byQuestion = new Map<string, LockedAnswer>(
    [...unsent, ...lockedHere, ...answers].map((answer) => [answer.questionId, answer]),
  );

  return {
    byQuestion,
    unsentCount: unsent.length,
    isRetrying: isPending && failureCount > 0,
    refusal: error,
    add: (answer: UnsentAnswer) => setUnsent((earlier) => [...earlier, answer]),
  };
}
