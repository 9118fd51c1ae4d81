import { Card, Cluster, Loading, Stack, Text } from '@foothold/ui';
import type { ReactNode } from 'react';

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
    <Card as="section" aria-label={title}>
      <Stack gap={5}>
        <Cluster justify="between" align="start">
          <Stack gap={1}>
            <h2>{title}</h2>
            <Text size="sm" tone="muted">
              {description}
            </Text>
          </Stack>
          {controls}
        </Cluster>
        {isLoading ? <Loading /> : (children ?? missing)}
      </Stack>
    </Card>
  );
}
