import { useEffect, type RefObject } from 'react';

/**
 * A phone's keyboard covers the page without resizing it. While the terminal is being typed in,
 * this fits it into what is left, with the prompt and its keys just above the keyboard.
 */
export function useAboveKeyboard(frameRef: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const frame = frameRef.current;
    const viewport = window.visualViewport;
    if (!frame || !viewport) return;

    const fit = () => {
      const isZoomed = viewport.scale > 1.01;
      if (isZoomed) return;
      frame.style.setProperty('--visible-height', `${viewport.height}px`);
      if (frame.querySelector('input:focus')) frame.scrollIntoView({ block: 'end' });
    };

    viewport.addEventListener('resize', fit);
    return () => viewport.removeEventListener('resize', fit);
  }, [frameRef]);
}
