import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import hidden from '../layout/visually-hidden.module.css';
import { FieldMessages, type FieldMessagesProps } from './field-messages';
import styles from './field.module.css';
import type { FieldProps } from './use-field';

interface FieldFrameProps extends Omit<FieldProps, 'hint' | 'error'> {
  id: string;
  messages: FieldMessagesProps;
  children: ReactNode;
}

export function FieldFrame({
  id,
  label,
  hideLabel,
  className,
  messages,
  children,
}: FieldFrameProps) {
  return (
    <div className={clsx(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? hidden.text : styles.label}>
        {label}
      </label>
      <div className={styles.controlBox}>{children}</div>
      <FieldMessages {...messages} />
    </div>
  );
}
