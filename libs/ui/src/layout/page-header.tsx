import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Eyebrow } from '../content/eyebrow';
import { Cluster } from './cluster';
import styles from './page-header.module.css';

export interface PageHeaderProps {
  title: ReactNode;
  eyebrow?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  className?: string;
}

/** Has no margin of its own: put it in a `Stack` with the rest of the page. */
export function PageHeader({ title, eyebrow, description, actions, className }: PageHeaderProps) {
  return (
    <div className={clsx(styles.header, className)}>
      <div className={styles.text}>
        {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
        <h1>{title}</h1>
        {description && <p className={styles.description}>{description}</p>}
      </div>
      {actions && <Cluster>{actions}</Cluster>}
    </div>
  );
}
