import { ApiError } from '@foothold/api-client';
import { Alert } from '@foothold/ui';

interface FailureProps {
  error: Error | null;
  /** Names the failure when the server gave no words of its own. */
  fallback?: string;
  /** Names it in every case. */
  title?: string;
}

/** Why a request failed. Nothing, while it has not. */
export function Failure({ error, fallback = 'Something went wrong.', title }: FailureProps) {
  if (!error) return null;

  const reason = error instanceof ApiError ? error.message : undefined;
  const isFromServer =
    error instanceof ApiError && !['NO_ANSWER', 'UNREADABLE'].includes(error.code);
  const heading = title ?? (isFromServer ? undefined : fallback);
  return (
    <Alert tone="danger" title={heading}>
      {reason !== heading && reason}
    </Alert>
  );
}
