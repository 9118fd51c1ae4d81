import { messageOf } from '@foothold/api-client';
import { Button, ConfirmDialog, type ButtonProps } from '@foothold/ui';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { InlineError } from './inline-error';
import { useSharedChange } from './use-shared-change';

interface ChangeButtonProps extends Pick<ButtonProps, 'variant' | 'size' | 'idle'> {
  label: string;
  /** What it acts on, for screen readers and for the question: "Delete “Tor”?". */
  subject?: string;
  action: () => Promise<unknown>;
  /** Makes it ask first. */
  confirm?: { question?: string; effect: ReactNode; label?: string; tone?: 'primary' | 'danger' };
  /** Where to go afterwards, if the action deletes what the page shows. */
  thenTo?: string;
}

/** A button that changes something on the server, and says so if that fails. */
export function ChangeButton(props: ChangeButtonProps) {
  const { label, subject, confirm, thenTo, variant = 'secondary', size = 'sm', idle } = props;
  const navigate = useNavigate();
  // Kept as it was asked: "Suspend" must not turn into "Restore" while its dialog is still open.
  const [asked, setAsked] = useState<ChangeButtonProps>();
  const change = useSharedChange(
    async ({ action }: ChangeButtonProps) => {
      await action();
      if (thenTo) await navigate(thenTo, { replace: true });
    },
    { onDone: () => setAsked(undefined) },
  );
  const error = change.error && messageOf(change.error);
  // A refusal may have brought newer facts, and a second try is about those.
  const shown = asked && (error ? props : asked);

  function cancel() {
    change.reset();
    setAsked(undefined);
  }

  return (
    <>
      <Button
        {...{ variant, size, idle }}
        aria-label={subject && `${label} ${subject}`}
        aria-haspopup={confirm && 'dialog'}
        pending={change.isPending && !asked}
        onClick={() => (confirm ? setAsked(props) : change.mutate(props))}
      >
        {label}
      </Button>
      {shown?.confirm ? (
        <ConfirmDialog
          open
          title={shown.confirm.question ?? `${shown.label} ${shown.subject ?? 'this'}?`}
          description={shown.confirm.effect}
          confirmLabel={shown.confirm.label ?? shown.label}
          tone={shown.confirm.tone ?? 'danger'}
          pending={change.isPending}
          error={error}
          onConfirm={() => {
            setAsked(shown);
            change.mutate(shown);
          }}
          onClose={cancel}
        />
      ) : (
        <InlineError error={change.error} />
      )}
    </>
  );
}
