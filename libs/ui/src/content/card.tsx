import { clsx } from 'clsx';
import type { BoxProps } from '../layout/box-props';
import styles from './card.module.css';

interface CardProps extends BoxProps {
  padding?: 'none' | 'sm' | 'md' | 'lg';
  /** Sets one card apart from its neighbours with the accent colour. */
  highlighted?: boolean;
}

export function Card({
  as: Tag = 'div',
  padding = 'md',
  highlighted,
  className,
  ...props
}: CardProps) {
  return (
    <Tag
      {...props}
      className={clsx(styles.card, styles[padding], highlighted && styles.highlighted, className)}
    />
  );
}
