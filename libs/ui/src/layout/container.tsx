import { clsx } from 'clsx';
import type { BoxProps } from './box-props';
import styles from './container.module.css';

export type ContainerWidth = 'narrow' | 'prose' | 'regular' | 'wide' | 'full';

interface ContainerProps extends BoxProps {
  width?: ContainerWidth;
}

/** Centres its content and keeps it off the edges of the screen. */
export function Container({
  as: Tag = 'div',
  width = 'wide',
  className,
  ...props
}: ContainerProps) {
  return <Tag {...props} className={clsx(styles.container, styles[width], className)} />;
}
