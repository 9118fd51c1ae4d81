import { useEffect } from 'react';

/** A phone's keyboard covers the page without resizing it. This tells CSS what is left. */
export function useVisibleHeight(isNeeded: boolean) {
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!isNeeded || !viewport) return;

    const { style } = document.documentElement;
    const listening = new AbortController();
    const measure = () => {
      // Someone who has zoomed in wants to pan over the panel, not to have it shrink.
      if (viewport.scale > 1) return;
      style.setProperty('--visible-height', `${viewport.height}px`);
      style.setProperty('--visible-top', `${viewport.offsetTop}px`);
    };
    measure();
    viewport.addEventListener('resize', measure, listening);
    viewport.addEventListener('scroll', measure, listening);
    return () => listening.abort();
  }, [isNeeded]);
}
