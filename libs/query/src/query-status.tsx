import { ApiError, hasErrorCode, messageOf } from '@foothold/api-client';
import { ErrorPanel, Loading } from '@foothold/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps } from 'react';

type PanelProps = Pick<ComponentProps<typeof ErrorPanel>, 'title' | 'titleAs' | 'action'>;

// The address is wrong, or names something that is gone. Asking again would not help.
const finalStatuses = [400, 404];

/** Stands in for data that has not come: a spinner, or why it failed. */
export function QueryStatus({ query, ...panel }: PanelProps & { query: UseQueryResult }) {
  const { error, refetch, isFetching } = query;
  if (!error) return <Loading />;

  const isFinal = error instanceof ApiError && finalStatuses.includes(error.status);
  return (
    <ErrorPanel
      {...panel}
      message={hasErrorCode(error, 'BAD_INPUT') ? 'Its address is not right.' : messageOf(error)}
      onRetry={isFinal ? undefined : refetch}
      retrying={isFetching}
    />
  );
}
