import type { ReactNode } from 'react';
import { Button } from '../actions/button';
import { Alert } from '../feedback/alert';
import { Dialog, type DialogProps } from './dialog';

export interface ConfirmDialogProps extends Omit<DialogProps, 'actions' | 'size'> {
  /** The dialog stays open, so that it can show `pending` and `error`. */
  onConfirm: () => unknown;
  confirmLabel?: string;
  cancelLabel?: string;
  tone?: 'primary' | 'danger';
  pending?: boolean;
  error?: ReactNode;
}

export function ConfirmDialog({
  onConfirm,
  confirmLabel = 'Confirm',
  cancelLabel = 'Cancel',
  tone = 'primary',
  pending,
  error,
  children,
  ...dialog
}: ConfirmDialogProps) {
  // Cancel comes first and takes the focus, so a stray Enter does no harm.
  const actions = (
    <>
      <Button variant="secondary" onClick={() => dialog.onClose()}>
        {cancelLabel}
      </Button>
      <Button variant={tone} pending={pending} onClick={() => onConfirm()}>
        {confirmLabel}
      </Button>
    </>
  );

  return (
    <Dialog {...dialog} actions={actions}>
      {children}
      {error && <Alert tone="danger">{error}</Alert>}
    </Dialog>
  );
}
