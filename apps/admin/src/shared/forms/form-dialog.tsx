import { messageOf } from '@foothold/api-client';
import { Alert, Button, Dialog, Stack, type ButtonProps, type DialogProps } from '@foothold/ui';
import { useId, type ComponentProps } from 'react';

interface FormDialogProps extends Omit<DialogProps, 'open' | 'actions'> {
  onSubmit: ComponentProps<'form'>['onSubmit'];
  submitLabel: string;
  tone?: ButtonProps['variant'];
  change: { isPending: boolean; error: Error | null };
}

/** Open for as long as it is rendered. */
export function FormDialog(props: FormDialogProps) {
  const { onSubmit, submitLabel, tone, change, children, ...dialog } = props;
  const formId = useId();
  const actions = (
    <>
      <Button variant="secondary" onClick={() => dialog.onClose()}>
        Cancel
      </Button>
      <Button type="submit" form={formId} variant={tone} pending={change.isPending}>
        {submitLabel}
      </Button>
    </>
  );

  return (
    <Dialog {...dialog} open actions={actions}>
      <form id={formId} noValidate onSubmit={onSubmit}>
        <Stack>
          {children}
          {change.error && <Alert tone="danger">{messageOf(change.error)}</Alert>}
        </Stack>
      </form>
    </Dialog>
  );
}
