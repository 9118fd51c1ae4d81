import { hasErrorCode } from '@foothold/api-client';
import { QueryStatus } from '@foothold/query';
import { ButtonLink } from '@foothold/ui';
import { useQuery } from '@tanstack/react-query';
import { attemptQuery } from './attempt-calls';
import { AttemptResult } from './attempt-result';
import { OpenAttempt } from './open-attempt';

export function AttemptView({ attemptId }: { attemptId: string }) {
  const query = useQuery(attemptQuery(attemptId));
  const { data: attempt, error, refetch } = query;

  if (attempt?.result) return <AttemptResult {...attempt.result} isStrict={attempt.isStrict} />;
  // A failed refresh leaves the questions on show, unless the attempt itself is gone.
  if (attempt && !hasErrorCode(error, 'ATTEMPT_NOT_FOUND')) {
    return <OpenAttempt attempt={attempt} refresh={() => void refetch({ cancelRefetch: false })} />;
  }

  return (
    <QueryStatus
      query={query}
      titleAs="h1"
      title="We could not open this attempt"
      action={
        <ButtonLink to="/quiz" variant="ghost">
          Back to the Exam
        </ButtonLink>
      }
    />
  );
}
