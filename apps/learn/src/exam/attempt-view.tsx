import { hasErrorCode, messageOf } from '@foothold/api-client';
import { ButtonLink, ErrorPanel, Loading } from '@foothold/ui';
import { useQuery } from '@tanstack/react-query';
import { attemptQuery } from './attempt-calls';
import { AttemptResult } from './attempt-result';
import { OpenAttempt } from './open-attempt';

export function AttemptView({ attemptId }: { attemptId: string }) {
  const { data: attempt, error, isFetching, refetch } = useQuery(attemptQuery(attemptId));

  if (attempt?.result) return <AttemptResult {...attempt.result} isStrict={attempt.isStrict} />;
  // A failed refresh leaves the questions on show, unless the attempt itself is gone.
  if (attempt && !hasErrorCode(error, 'ATTEMPT_NOT_FOUND')) {
    return <OpenAttempt attempt={attempt} refresh={() => void refetch({ cancelRefetch: false })} />;
  }
  if (!error) return <Loading />;

  return (
    <ErrorPanel
      titleAs="h1"
      title="We could not open this attempt"
      message={messageOf(error)}
      onRetry={refetch}
      retrying={isFetching}
      action={
        <ButtonLink to="/quiz" variant="ghost">
          Back to the Exam
        </ButtonLink>
      }
    />
  );
}
