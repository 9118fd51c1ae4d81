import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { IconButton } from '../actions/icon-button';
import styles from './dialog.module.css';

export interface DialogProps {
  open: boolean;
  /** Called for Escape and the close button. It must set `open` to false. */
  onClose: () => void;
  title: string;
  description?: ReactNode;
  /** Buttons for the foot of the dialog, the main one last. */
  actions?: ReactNode;
  size?: 'md' | 'lg';
  /** A tap outside closes it too. For dialogs that hold nothing typed. */
  lightDismiss?: boolean;
  className?: string;
  children?: ReactNode;
}

/** The content exists only while the dialog is open, so a form inside starts afresh each time. */
export function Dialog({ open, ...props }: DialogProps) {
  return open ? <OpenDialog {...props} /> : null;
}

function OpenDialog({
  onClose,
  title,
  description,
  actions,
  size = 'md',
  lightDismiss,
  className,
  children,
}: Omit<DialogProps, 'open'>) {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const descriptionId = useId();

  // A layout effect ends while the element is still in the page, so focus returns to the opener.
  useLayoutEffect(() => (dialogRef.current ? showModal(dialogRef.current) : undefined), []);

  function reportClose({ target, currentTarget }: SyntheticEvent<HTMLDialogElement>) {
    // React also delivers a nested dialog's event, and a late one after Strict Mode reopens this.
    if (target === currentTarget && !currentTarget.open) onClose();
  }

  return (
    <dialog
      ref={dialogRef}
      aria-labelledby={titleId}
      aria-describedby={description ? descriptionId : undefined}
      className={clsx(styles.dialog, styles[size], className)}
      closedby={lightDismiss ? 'any' : undefined}
      onClose={reportClose}
    >
      <div className={styles.heading}>
        <h2 id={titleId} className={styles.title}>
          {title}
        </h2>
        {description && (
          <div id={descriptionId} className={styles.description}>
            {description}
          </div>
        )}
      </div>
      {children && <div className={styles.body}>{children}</div>}
      {actions && <div className={styles.actions}>{actions}</div>}
      {/* Last in the source, so that the first field or action takes the focus on opening. */}
      <span className={styles.close}>
        <IconButton label="Close" onClick={() => onClose()}>
          <X />
        </IconButton>
      </span>
    </dialog>
  );
}

function showModal(dialog: HTMLDialogElement) {
  // Old web views and jsdom lack the method; there the dialog opens without trapping focus.
  if (typeof dialog.showModal !== 'function') {
    dialog.setAttribute('open', '');
    return undefined;
  }
  dialog.showModal();
  return () => dialog.close();
}
