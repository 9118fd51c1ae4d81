import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../shared/layout/loaded';
import { Panel } from '../shared/layout/panel';

interface PartProps<Data> {
  title: string;
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

export function Part<Data>({ title, query, children }: PartProps<Data>) {
  return (
    <Panel title={title} isRegion>
      <Loaded query={query}>{children}</Loaded>
    </Panel>
  );
}
