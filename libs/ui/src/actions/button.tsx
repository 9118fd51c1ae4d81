import type { ComponentProps, MouseEvent } from 'react';
import { Spinner } from '../feedback/spinner';
import { buttonClass, type ButtonLook } from './button-class';

export interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  /** Shows a spinner and ignores clicks. Unlike `disabled`, it keeps the keyboard's focus. */
  pending?: boolean;
  /** Looks disabled and ignores clicks, but keeps the focus: for one whose press can disable it. */
  idle?: boolean;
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
  idle = false,
  type = 'button',
  onClick,
  children,
  ...props
}: ButtonProps) {
  return (
    <button
      aria-disabled={pending || idle || undefined}
      data-idle={idle || undefined}
      aria-busy={pending || undefined}
      {...props}
      type={type}
      className={buttonClass({ variant, size, fullWidth, className })}
      onClick={pending || idle ? ignoreClick : onClick}
    >
      {pending && <Spinner />}
      {children}
    </button>
  );
}
