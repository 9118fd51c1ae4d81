import type { ComponentProps } from 'react';
import { buttonClass, type ButtonLook } from './button-class';

interface ButtonAnchorProps extends ComponentProps<'a'>, ButtonLook {}

/** For what the router must not handle: downloads, other sites and full page loads. */
export function ButtonAnchor({
  variant,
  size,
  fullWidth,
  className,
  children,
  ...props
}: ButtonAnchorProps) {
  return (
    <a {...props} className={buttonClass({ variant, size, fullWidth, className })}>
      {children}
    </a>
  );
}
