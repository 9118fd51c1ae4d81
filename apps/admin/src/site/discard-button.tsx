import { ConfirmDialog } from '@foothold/ui';
import { DialogButton } from '../shared/actions/dialog-button';

export function DiscardButton({ onDiscard }: { onDiscard: () => void }) {
  const ask = (close: () => void) => (
    <ConfirmDialog
      open
      title="Discard your changes?"
      description="The form goes back to what was last saved."
      confirmLabel="Discard changes"
      tone="danger"
      onConfirm={onDiscard}
      onClose={close}
    />
  );
  return (
    <DialogButton variant="ghost" size="md" dialog={ask}>
      Discard
    </DialogButton>
  );
}
