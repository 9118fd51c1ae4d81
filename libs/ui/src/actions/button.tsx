import type { ComponentProps, MouseEvent } from 'react';
import { Spinner } from '../feedback/spinner';
import { buttonClass, type ButtonLook } from './button-class';

export interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  /** Shows a spinner and ignores clicks. Unlike `disabled`, it keeps the keyboard's focus. */
  pending?: boolean;
}

// Enter in a field clicks its form's submit button, so this also stops a second submission.
function ignoreClick(event: MouseEvent) {
  event.preventDefault();
}

export function Button({
  variant,
  size,
  fullWidth,
  className,
  pending = false,
  type = 'button',
  onClick,
  children,
  ...props
}: ButtonProps) {
  return (
    <button
      aria-disabled={pending || undefined}
      aria-busy={pending || undefined}
      {...props}
      type={type}
      className={buttonClass({ variant, size, fullWidth, className })}
      onClick={pending ? ignoreClick : onClick}
    >
      {pending && <Spinner />}
      {children}
    </button>
  );
}
