import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './panel.module.css';

interface EmptyStateProps {
  title: string;
  description?: ReactNode;
  /** An element, such as `<Inbox />`. */
  icon?: ReactNode;
  action?: ReactNode;
  /** Use `h1` when the panel stands in for a whole page. */
  titleAs?: 'h1' | 'h2' | 'h3';
  className?: string;
}

export function EmptyState({
  title,
  description,
  icon,
  action,
  titleAs: Title = 'h2',
  className,
}: EmptyStateProps) {
  return (
    <div className={clsx(styles.panel, styles.empty, className)}>
      {icon && <span className={styles.icon}>{icon}</span>}
      <Title className={styles.title}>{title}</Title>
      {description && <div className={styles.message}>{description}</div>}
      <div className={styles.actions}>{action}</div>
    </div>
  );
}
