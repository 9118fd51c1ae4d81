import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';
import { FieldFrame } from './field-frame';
import styles from './field.module.css';
import { useField, type FieldProps } from './use-field';

interface SelectProps extends ComponentProps<'select'>, FieldProps {}

/** Takes native `<option>` elements as children. */
export function Select(props: SelectProps) {
  const { frame, control } = useField(props);
  return (
    <FieldFrame {...frame}>
      <select {...control} className={clsx(styles.control, styles.select, styles.hasTrailing)} />
      <span className={clsx(styles.trailing, styles.chevron)}>
        <ChevronDown size={16} />
      </span>
    </FieldFrame>
  );
}
