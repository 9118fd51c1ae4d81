import { Loading, Text } from '@foothold/ui';
import type { ReactNode } from 'react';
import { Panel } from '../shared/layout/panel';

interface ChartCardProps {
  title: string;
  description: string;
  controls?: ReactNode;
  isLoading: boolean;
  /** Nothing, when the figures could not be had. */
  children: ReactNode;
}

export function ChartCard({ title, description, controls, isLoading, children }: ChartCardProps) {
  const missing = <Text tone="muted">These figures could not be loaded.</Text>;
  return (
    <Panel title={title} description={description} aside={controls} isRegion>
      {isLoading ? <Loading /> : (children ?? missing)}
    </Panel>
  );
}
