import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { FieldFrame } from './field-frame';
import styles from './field.module.css';
import { useField, type FieldProps } from './use-field';

export interface TextFieldProps extends ComponentProps<'input'>, FieldProps {
  /** For codes and ids. */
  mono?: boolean;
}

export function TextField({ mono, ...props }: TextFieldProps) {
  const { frame, control } = useField(props);
  return (
    <FieldFrame {...frame}>
      <input {...control} className={clsx(styles.control, mono && styles.mono)} />
    </FieldFrame>
  );
}
