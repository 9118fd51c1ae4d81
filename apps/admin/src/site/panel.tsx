import { Card, Stack, Text } from '@foothold/ui';
import type { ReactNode } from 'react';

interface PanelProps {
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, description, children }: PanelProps) {
  return (
    <Card>
      <Stack gap={5}>
        <Stack gap={1}>
          <h2>{title}</h2>
          {description && (
            <Text size="sm" tone="muted">
              {description}
            </Text>
          )}
        </Stack>
        {children}
      </Stack>
    </Card>
  );
}
