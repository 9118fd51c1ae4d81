import { Alert, Button, Cluster, Stack } from '@foothold/ui';
import type { ReactNode } from 'react';

interface ConflictNoticeProps {
  onSaveMine: () => unknown;
  onTakeTheirs: () => unknown;
  /** What saving would replace, and their version. */
  children: ReactNode;
}

export function ConflictNotice({ onSaveMine, onTakeTheirs, children }: ConflictNoticeProps) {
  const choices = (
    <Cluster gap={2}>
      <Button size="sm" onClick={() => onSaveMine()}>
        Save my changes
      </Button>
      <Button size="sm" variant="secondary" onClick={() => onTakeTheirs()}>
        Discard my changes
      </Button>
    </Cluster>
  );

  return (
    <Alert
      tone="warning"
      role="alert"
      title="Someone else saved this while you were editing"
      action={choices}
    >
      <Stack gap={3}>
        <p>What you typed is still here, and is not saved yet.</p>
        {children}
      </Stack>
    </Alert>
  );
}
