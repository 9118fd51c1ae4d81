import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './radio-cards.module.css';

export interface RadioCardOption {
  value: string;
  label: ReactNode;
  description?: ReactNode;
  /** Shown at the far end: a price, a badge, or the words that explain `tone`. */
  aside?: ReactNode;
  /** Marks an answer as right or wrong. */
  tone?: 'success' | 'danger';
  disabled?: boolean;
}

interface RadioCardProps extends ComponentProps<'input'> {
  option: RadioCardOption;
}

export function RadioCard({ option, disabled, ...input }: RadioCardProps) {
  const { value, label, description, aside, tone } = option;
  const labelId = useId();
  const descriptionId = useId();
  const asideId = useId();
  const describedBy = [description ? descriptionId : '', aside ? asideId : ''];

  return (
    <label className={clsx(styles.card, tone && styles[tone])}>
      <input
        {...input}
        type="radio"
        value={value}
        disabled={disabled || option.disabled}
        aria-labelledby={labelId}
        aria-describedby={describedBy.filter(Boolean).join(' ') || undefined}
        className={styles.radio}
      />
      <span className={styles.text}>
        <span id={labelId}>{label}</span>
        {description && (
          <span id={descriptionId} className={styles.description}>
            {description}
          </span>
        )}
      </span>
      {aside && (
        <span id={asideId} className={styles.aside}>
          {aside}
        </span>
      )}
    </label>
  );
}
