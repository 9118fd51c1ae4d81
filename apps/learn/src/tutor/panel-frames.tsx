import { Dialog, IconButton } from '@foothold/ui';
import { X } from 'lucide-react';
import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { useVisibleArea } from '../shared/use-visible-area';
import styles from './panel-frames.module.css';

interface FrameProps {
  onClose: () => void;
  children: ReactNode;
}

const title = 'Ask Dexter';

/** Covers the page, on a narrow screen. */
export function Sheet({ onClose, children }: FrameProps) {
  useVisibleArea();
  return (
    <Dialog open onClose={onClose} title={title} className={styles.sheet}>
      {children}
    </Dialog>
  );
}

/** Stands beside the page, which stays usable. */
export function Dock({ opener, onClose, children }: FrameProps & { opener: Element | null }) {
  const titleId = useId();

  function close() {
    onClose();
    // The opener goes with its page when a link to another chapter is followed.
    const target = opener?.isConnected ? opener : document.querySelector('main');
    if (target instanceof HTMLElement) target.focus({ preventScroll: target !== opener });
  }

  function closeOnEscape({ key, target }: KeyboardEvent) {
    if (key === 'Escape' && !(target as Element).closest('dialog')) close();
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape, as in a dialog
    <aside aria-labelledby={titleId} className={styles.dock} onKeyDown={closeOnEscape}>
      <div className={styles.bar}>
        <h2 id={titleId}>{title}</h2>
        <IconButton label="Close" onClick={close}>
          <X />
        </IconButton>
      </div>
      {children}
    </aside>
  );
}
