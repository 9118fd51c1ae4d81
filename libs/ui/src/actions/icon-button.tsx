import { clsx } from 'clsx';
import { VisuallyHidden } from '../layout/visually-hidden';
import { Button, type ButtonProps } from './button';
import styles from './button.module.css';

interface IconButtonProps extends Omit<ButtonProps, 'fullWidth'> {
  /** The accessible name and the tooltip. The icon is the child. */
  label: string;
}

export function IconButton({
  label,
  variant = 'ghost',
  className,
  children,
  ...props
}: IconButtonProps) {
  return (
    <Button title={label} {...props} variant={variant} className={clsx(styles.square, className)}>
      {children}
      <VisuallyHidden>{label}</VisuallyHidden>
    </Button>
  );
}
