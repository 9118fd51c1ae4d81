import { messageOf } from '@foothold/api-client';
import { QueryStatus } from '@foothold/query';
import { Alert } from '@foothold/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isMissing } from './is-missing';
import { NotFound } from './not-found';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A failed refresh keeps what is on screen, and with it any form that is being filled in. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  const { data, error } = query;
  if (data === undefined) return isMissing(error) ? <NotFound /> : <QueryStatus query={query} />;
  return (
    <>
      {error && <Alert tone="warning">This may be out of date. {messageOf(error)}</Alert>}
      {children(data)}
    </>
  );
}
