import { messageOf } from '@foothold/api-client';
import { Button, ConfirmDialog, type ButtonProps } from '@foothold/ui';
import { useState, type ReactNode } from 'react';
import { useSharedChange } from './use-shared-change';

interface ConfirmButtonProps extends Pick<ButtonProps, 'variant' | 'size'> {
  verb: string;
  /** What it is done to, as in "Delete “Tor”?". */
  subject: string;
  consequence: ReactNode;
  action: () => Promise<unknown>;
  onDone?: () => void;
}

/** A button that asks before it takes something away. */
export function ConfirmButton(props: ConfirmButtonProps) {
  const { verb, subject, consequence, action, onDone, ...look } = props;
  const [isOpen, setOpen] = useState(false);
  const change = useSharedChange(action, () => {
    setOpen(false);
    onDone?.();
  });

  function ask() {
    change.reset();
    setOpen(true);
  }

  return (
    <>
      <Button variant="secondary" {...look} aria-label={`${verb} ${subject}`} onClick={ask}>
        {verb}
      </Button>
      <ConfirmDialog
        open={isOpen}
        title={`${verb} ${subject}?`}
        description={consequence}
        confirmLabel={verb}
        tone="danger"
        pending={change.isPending}
        error={change.error && messageOf(change.error)}
        onConfirm={() => change.mutate()}
        onClose={() => setOpen(false)}
      />
    </>
  );
}
