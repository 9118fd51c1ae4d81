import { Button, type ButtonProps } from '@foothold/ui';
import { useState, type ReactNode } from 'react';

interface DialogButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** Rendered only while open, so its form starts afresh each time. */
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ dialog, ...button }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        {...button}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
