import { QueryStatus } from '@foothold/query';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  failure: string;
  children: (data: Data) => ReactNode;
}

/** Data once shown stays when a refresh fails, and so does whatever was being typed beside it. */
export function Loaded<Data>({ query, failure, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  return <QueryStatus query={query} title={failure} />;
}
