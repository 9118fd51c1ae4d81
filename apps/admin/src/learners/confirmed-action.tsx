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
export function ConfirmedAction(props: ConfirmedActionProps) {
  // Kept as it was asked: "Suspend" must not turn into "Restore" while its dialog is still open.
  const [asked, setAsked] = useState<ConfirmedActionProps>();
  const close = () => setAsked(undefined);
  const change = useChange(({ act }: ConfirmedActionProps) => act(), close);

  function ask() {
    change.reset();
    setAsked(props);
  }

  return (
    <>
      <Button variant="secondary" size="sm" onClick={ask}>
        {props.label}
      </Button>
      {asked && (
        <ConfirmDialog
          open
          title={asked.question}
          description={asked.effect}
          confirmLabel={asked.label}
          tone={asked.tone}
          pending={change.isPending}
          error={change.error && messageOf(change.error)}
          onConfirm={() => change.mutate(asked)}
          onClose={close}
        />
      )}
    </>
  );
}
