import { clsx } from 'clsx';
import type { BoxProps, Gap } from './box-props';
import styles from './flow.module.css';

interface ClusterProps extends BoxProps {
  gap?: Gap;
  align?: 'stretch' | 'start' | 'center';
  justify?: 'start' | 'center' | 'end' | 'between';
}

/** A row that wraps. */
export function Cluster({
  as: Tag = 'div',
  gap = 3,
  align = 'center',
  justify = 'start',
  className,
  ...props
}: ClusterProps) {
  const classes = clsx(
    styles.cluster,
    styles[`gap-${gap}`],
    styles[`align-${align}`],
    styles[`justify-${justify}`],
    className,
  );
  return <Tag {...props} className={classes} />;
}
