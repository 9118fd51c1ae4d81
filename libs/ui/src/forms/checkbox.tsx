import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './checkbox.module.css';
import { FieldMessages } from './field-messages';
import { useField, type FieldProps } from './use-field';

interface CheckboxProps
  extends Omit<ComponentProps<'input'>, 'type'>, Omit<FieldProps, 'hideLabel'> {}

export function Checkbox(props: CheckboxProps) {
  const { frame, control } = useField(props);
  return (
    <div className={clsx(styles.checkbox, frame.className)}>
      <label className={styles.label}>
        <input {...control} type="checkbox" className={styles.input} />
        <span>{frame.label}</span>
      </label>
      <div className={styles.messages}>
        <FieldMessages {...frame.messages} />
      </div>
    </div>
  );
}
