import type { ComponentProps } from 'react';
import { Link, useLocation } from 'react-router';

/** A link to a section of the landing page. There it is a plain anchor, which works every time. */
export function SectionLink({
  section,
  children,
  ...props
}: ComponentProps<'a'> & { section: string }) {
  return useLocation().pathname === '/' ? (
    <a {...props} href={`#${section}`}>
      {children}
    </a>
  ) : (
    <Link {...props} to={`/#${section}`}>
      {children}
    </Link>
  );
}
