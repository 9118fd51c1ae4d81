import { clsx } from 'clsx';
import { RotateCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../actions/button';
import styles from './panel.module.css';

export interface ErrorPanelProps {
  title?: string;
  message?: ReactNode;
  /** Without it there is no Retry button. */
  onRetry?: () => unknown;
  retrying?: boolean;
  /** Another way out, shown beside Retry. */
  action?: ReactNode;
  /** Use `h1` when the panel stands in for a whole page. */
  titleAs?: 'h1' | 'h2' | 'h3';
  className?: string;
}

/** Retry takes the panel away, and the keyboard's focus must not go with it. */
function handOnFocus(panel: HTMLDivElement) {
  return () => {
    if (!panel.contains(document.activeElement)) return;
    panel.closest<HTMLElement>('dialog, [tabindex]')?.focus({ preventScroll: true });
  };
}

export function ErrorPanel({
  title = 'Something went wrong',
  message,
  onRetry,
  retrying,
  action,
  titleAs: Title = 'h2',
  className,
}: ErrorPanelProps) {
  return (
    <div ref={handOnFocus} role="alert" className={clsx(styles.panel, styles.error, className)}>
      <span className={styles.icon}>
        <TriangleAlert />
      </span>
      <Title className={styles.title}>{title}</Title>
      {message && <div className={styles.message}>{message}</div>}
      <div className={styles.actions}>
        {onRetry && (
          <Button variant="secondary" pending={retrying} onClick={() => onRetry()}>
            <RotateCw />
            Retry
          </Button>
        )}
        {action}
      </div>
    </div>
  );
}
