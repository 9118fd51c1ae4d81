import { clsx } from 'clsx';
import { NavLink as RouterNavLink, type NavLinkProps as RouterNavLinkProps } from 'react-router';
import styles from './nav-link.module.css';

interface NavLinkProps extends Omit<RouterNavLinkProps, 'className' | 'style'> {
  className?: string;
}

/** A link for `PageFrame`'s bar, underlined while its page is open. */
export function NavLink({ className, ...props }: NavLinkProps) {
  return <RouterNavLink {...props} className={clsx(styles.link, className)} />;
}
