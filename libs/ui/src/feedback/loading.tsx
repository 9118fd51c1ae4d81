import { clsx } from 'clsx';
import styles from './loading.module.css';
import { Spinner } from './spinner';

interface LoadingProps {
  label?: string;
  className?: string;
}

export function Loading({ label = 'Loading…', className }: LoadingProps) {
  return (
    <div role="status" className={clsx(styles.loading, className)}>
      <Spinner size="md" className={styles.spinner} />
      {label}
    </div>
  );
}
