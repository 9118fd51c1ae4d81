import { clsx } from 'clsx';
import type { BoxProps, Gap } from './box-props';
import styles from './flow.module.css';

interface StackProps extends BoxProps {
  gap?: Gap;
  align?: 'stretch' | 'start' | 'center';
}

/** A column with even gaps. */
export function Stack({
  as: Tag = 'div',
  gap = 4,
  align = 'stretch',
  className,
  ...props
}: StackProps) {
  const classes = clsx(styles.stack, styles[`gap-${gap}`], styles[`align-${align}`], className);
  return <Tag {...props} className={classes} />;
}
