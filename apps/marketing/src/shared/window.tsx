import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './window.module.css';

interface Props {
  title: string;
  className?: string;
  children: ReactNode;
}

/** A drawing of a desktop window. It is decoration, so screen readers skip it. */
export function Window({ title, className, children }: Props) {
  return (
    <div aria-hidden className={clsx(styles.window, className)}>
      <div className={styles.title}>{title}</div>
      {children}
    </div>
  );
}
