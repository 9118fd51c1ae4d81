import { clsx } from 'clsx';
import styles from './progress-bar.module.css';

interface ProgressBarProps {
  label: string;
  value: number;
  max?: number;
  /** Replaces the percentage, as in "3 of 20". */
  valueText?: string;
  /** Shows the bar alone. */
  hideLabel?: boolean;
  tone?: 'accent' | 'success' | 'warning';
  className?: string;
}

/** A native `<progress>`, because the Content-Security-Policy forbids a width set inline. */
export function ProgressBar({
  label,
  value,
  max = 100,
  valueText,
  hideLabel,
  tone = 'accent',
  className,
}: ProgressBarProps) {
  const fraction = max > 0 ? Math.min(Math.max(value / max, 0), 1) : 0;
  return (
    <div className={clsx(styles.progress, styles[tone], className)}>
      {!hideLabel && (
        <div aria-hidden="true" className={styles.caption}>
          <span>{label}</span>
          <span className={styles.value}>{valueText ?? `${Math.round(fraction * 100)}%`}</span>
        </div>
      )}
      <progress
        aria-label={label}
        aria-valuetext={valueText}
        value={value}
        max={max}
        className={styles.bar}
      />
    </div>
  );
}
