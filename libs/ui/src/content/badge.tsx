import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './badge.module.css';

type BadgeTone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

interface BadgeProps extends ComponentProps<'span'> {
  tone?: BadgeTone;
}

export function Badge({ tone = 'neutral', className, ...props }: BadgeProps) {
  return <span {...props} className={clsx(styles.badge, styles[tone], className)} />;
}
