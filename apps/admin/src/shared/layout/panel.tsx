import { Card, Cluster, Stack, Text } from '@foothold/ui';
import type { ReactNode } from 'react';

interface PanelProps {
  title: string;
  description?: ReactNode;
  /** A badge or small buttons, across from the title. */
  aside?: ReactNode;
  /** Lets a screen reader jump to it, on a page of several. */
  isRegion?: boolean;
  children: ReactNode;
}

/** A card with a heading. */
export function Panel({ title, description, aside, isRegion, children }: PanelProps) {
  return (
    <Card as="section" aria-label={isRegion ? title : undefined}>
      <Stack>
        <Cluster justify="between" align={description ? 'start' : 'center'}>
          <Stack gap={1}>
            <h2>{title}</h2>
            {description && (
              <Text size="sm" tone="muted">
                {description}
              </Text>
            )}
          </Stack>
          {aside}
        </Cluster>
        {children}
      </Stack>
    </Card>
  );
}
