import { useEffect, useRef } from 'react';

/**
 * For controls that vanish when they are used. If `view` changes and the focus has gone with one of
 * them, the element that holds the returned ref takes it.
 */
export function useFocusFallback<Target extends HTMLElement>(view: unknown) {
  const target = useRef<Target>(null);
  const shownView = useRef(view);

  useEffect(() => {
    const isLost = document.activeElement === document.body;
    if (view !== shownView.current && isLost) target.current?.focus();
    shownView.current = view;
  }, [view]);

  return target;
}
