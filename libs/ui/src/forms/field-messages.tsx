import type { ReactNode } from 'react';
import styles from './field.module.css';

export interface FieldMessagesProps {
  hint: ReactNode;
  hintId: string;
  error: ReactNode;
  errorId: string;
}

export function FieldMessages({ hint, hintId, error, errorId }: FieldMessagesProps) {
  return (
    <>
      {error && (
        <p id={errorId} role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {hint && (
        <p id={hintId} className={styles.hint}>
          {hint}
        </p>
      )}
    </>
  );
}
