import { useEffect, useRef, type ComponentProps } from 'react';
import { useLocation } from 'react-router';

/** A page's content. A change of page puts the keyboard and the screen reader at its start. */
export function Main(props: Pick<ComponentProps<'main'>, 'className' | 'children'>) {
  const { pathname, key } = useLocation();
  const shownPath = useRef(pathname);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    const focused = document.activeElement;
    const isFirstPage = key === 'default';
    const wentWithOldPage = focused === document.body && !isFirstPage;
    const staysInBarOrFooter = pathname !== shownPath.current && !main.current?.contains(focused);
    if (wentWithOldPage || staysInBarOrFooter) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname, key]);

  return <main {...props} ref={main} id="main" tabIndex={-1} />;
}
