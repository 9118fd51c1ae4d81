import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { FieldFrame } from './field-frame';
import styles from './field.module.css';
import { useField, type FieldProps } from './use-field';

export interface TextAreaProps extends ComponentProps<'textarea'>, FieldProps {
  /** For code and Markdown. */
  mono?: boolean;
}

export function TextArea({ mono, ...props }: TextAreaProps) {
  const { frame, control } = useField(props);
  return (
    <FieldFrame {...frame}>
      <textarea
        rows={4}
        {...control}
        className={clsx(styles.control, styles.multiline, mono && styles.mono)}
      />
    </FieldFrame>
  );
}
