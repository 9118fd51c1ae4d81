import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { attemptPath, attemptQuery, startAttempt } from './attempt-calls';

export function useStartAttempt() {
  const queryClient = useQueryClient();
  const navigate = useNavigate();

  return useMutation({
    mutationFn: startAttempt,
    async onSuccess(attempt) {
      queryClient.setQueryData(attemptQuery(attempt.id).queryKey, attempt);
      await navigate(attemptPath(attempt.id), { replace: true });
    },
  });
}
