import { Card, Stack } from '@foothold/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../shared/loaded';

interface PartProps<Data> {
  title: string;
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

export function Part<Data>({ title, query, children }: PartProps<Data>) {
  return (
    <Card as="section" aria-label={title}>
      <Stack>
        <h2>{title}</h2>
        <Loaded query={query}>{children}</Loaded>
      </Stack>
    </Card>
  );
}
