import { messageOf } from '@foothold/api-client';
import { Button, ConfirmDialog } from '@foothold/ui';
import { useState } from 'react';
import { useChange } from '../shared/use-change';

interface ConfirmedActionProps {
  label: string;
  question: string;
  effect: string;
  tone?: 'primary' | 'danger';
  act: () => Promise<unknown>;
}

/** A button that asks before it acts. */
export function ConfirmedAction({ label, question, effect, tone, act }: ConfirmedActionProps) {
  const [isAsking, setAsking] = useState(false);
  const change = useChange(act, () => setAsking(false));

  function ask() {
    change.reset();
    setAsking(true);
  }

  return (
    <>
      <Button variant="secondary" size="sm" onClick={ask}>
        {label}
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={question}
        description={effect}
        confirmLabel={label}
        tone={tone}
        pending={change.isPending}
        error={change.error && messageOf(change.error)}
        onConfirm={() => change.mutate()}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
