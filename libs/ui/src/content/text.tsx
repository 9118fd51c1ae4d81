import { clsx } from 'clsx';
import type { HTMLAttributes } from 'react';
import styles from './text.module.css';

interface TextProps extends HTMLAttributes<HTMLElement> {
  as?: 'p' | 'span' | 'div' | 'dt' | 'dd';
  size?: 'xs' | 'sm' | 'md' | 'lg';
  tone?: 'muted' | 'subtle' | 'accent' | 'warning' | 'danger';
  /** For numbers, codes and ids. */
  mono?: boolean;
}

export function Text({ as: Tag = 'p', size, tone, mono, className, ...props }: TextProps) {
  const classes = clsx(size && styles[size], tone && styles[tone], mono && styles.mono, className);
  return <Tag {...props} className={classes} />;
}
