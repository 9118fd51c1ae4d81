import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';

/** A link to a second of the chapter that is already open moves the video there. */
export function useLinkedSeek(seekTo: (seconds: number) => void) {
  const { key, search } = useLocation();
  const followed = useRef(key);

  useEffect(() => {
    if (followed.current === key) return;
    followed.current = key;

    const seconds = Number(new URLSearchParams(search).get('t') ?? NaN);
    if (Number.isNaN(seconds)) return;
    seekTo(seconds);
    window.scrollTo({ top: 0 });
  }, [key, search, seekTo]);
}
