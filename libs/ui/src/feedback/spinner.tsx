import { clsx } from 'clsx';
import styles from './spinner.module.css';

interface SpinnerProps {
  size?: 'sm' | 'md';
  className?: string;
}

/** Decoration only. `Loading` also tells screen readers about the wait. */
export function Spinner({ size = 'sm', className }: SpinnerProps) {
  return <span aria-hidden="true" className={clsx(styles.spinner, styles[size], className)} />;
}
