import { messageOf } from '@foothold/api-client';
import { ErrorPanel, Loading } from '@foothold/ui';
import type { UseQueryResult } from '@tanstack/react-query';

/** Stands in for the course until there is an outline to show. */
export function OutlineStatus({ query }: { query: UseQueryResult }) {
  if (!query.error) return <Loading />;
  return (
    <ErrorPanel
      title="The course did not load"
      message={messageOf(query.error)}
      onRetry={query.refetch}
      retrying={query.isFetching}
    />
  );
}
