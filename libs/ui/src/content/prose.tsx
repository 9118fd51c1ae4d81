import { clsx } from 'clsx';
import type { BoxProps } from '../layout/box-props';
import styles from './prose.module.css';

export interface ProseProps extends BoxProps {
  /** `sm` suits chat messages and side panels. */
  size?: 'sm' | 'md';
}

/** Styles the plain HTML inside it: long text and rendered Markdown. */
export function Prose({ as: Tag = 'div', size = 'md', className, ...props }: ProseProps) {
  return <Tag {...props} className={clsx(styles.prose, size === 'sm' && styles.sm, className)} />;
}
