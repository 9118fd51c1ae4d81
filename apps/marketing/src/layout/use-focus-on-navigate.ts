import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';

/** Focuses an element on each new page. Otherwise a link in the footer would keep the focus. */
export function useFocusOnNavigate() {
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);
  const element = useRef<HTMLElement>(null);

  useEffect(() => {
    if (pathname !== shownPath.current) element.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return element;
}
