import { useEffect, useEffectEvent } from 'react';

/**
 * A phone's keyboard covers the page without resizing it. This tells CSS what is left, in
 * `--visible-height` and `--visible-top`, and then calls `onResize`.
 */
export function useVisibleArea(onResize?: () => void) {
  const reportResize = useEffectEvent(() => onResize?.());

  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return undefined;

    const { style } = document.documentElement;
    const measure = (event?: Event) => {
      // Someone who has zoomed in wants to pan over the page, not to have it shrink.
      if (viewport.scale > 1.01) return;
      style.setProperty('--visible-height', `${viewport.height}px`);
      style.setProperty('--visible-top', `${viewport.offsetTop}px`);
      if (event?.type === 'resize') reportResize();
    };

    const listening = new AbortController();
    measure();
    viewport.addEventListener('resize', measure, { signal: listening.signal });
    viewport.addEventListener('scroll', measure, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
