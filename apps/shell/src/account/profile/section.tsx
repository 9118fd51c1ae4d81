import { Card, Stack, Text } from '@foothold/ui';
import { useId, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  description: string;
  children: ReactNode;
}

export function Section({ title, description, children }: SectionProps) {
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId}>
      <Stack gap={5}>
        <Stack gap={1}>
          <h2 id={titleId}>{title}</h2>
          <Text size="sm" tone="muted">
            {description}
          </Text>
        </Stack>
        {children}
      </Stack>
    </Card>
  );
}
