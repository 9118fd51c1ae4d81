import { messageOf } from '@foothold/api-client';
import { Alert, Button, Loading } from '@foothold/ui';
import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { discussionKey } from './discussion-key';

/** Small, because it sits below a lesson that may be playing offline. */
export function BoardStatus({ query }: { query: UseQueryResult }) {
  const { error, isPending, isFetching } = query;
  const client = useQueryClient();
  if (!error) return isPending && <Loading />;

  const reload = () => void client.invalidateQueries({ queryKey: discussionKey });
  const retry = (
    <Button variant="secondary" size="sm" pending={isFetching} onClick={reload}>
      Reload discussion
    </Button>
  );
  return (
    <Alert tone="warning" action={retry}>
      {messageOf(error)}
    </Alert>
  );
}
