import { messageOf } from '@foothold/api-client';
import { Alert, Button, Loading } from '@foothold/ui';
import type { UseQueryResult } from '@tanstack/react-query';

/** Small, because it sits below a lesson that may be playing offline. */
export function QueryStatus({ query }: { query: UseQueryResult }) {
  const { error, isPending, isFetching, refetch } = query;
  if (!error) return isPending && <Loading />;

  const retry = (
    <Button variant="secondary" size="sm" pending={isFetching} onClick={() => void refetch()}>
      Reload discussion
    </Button>
  );
  return (
    <Alert tone="warning" action={retry}>
      {messageOf(error)}
    </Alert>
  );
}
