import { useEffect, useRef, useState, useSyncExternalStore, type RefObject } from 'react';

const hideAfterMoveMs = 3500;
const hideAfterLeaveMs = 1000;

function subscribe(listener: () => void) {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

export type Fullscreen = ReturnType<typeof useFullscreen>;

/** Fullscreen for an element, where the controls hide while the learner is still. */
export function useFullscreen(ref: RefObject<HTMLElement | null>) {
  const isActive = useSyncExternalStore(subscribe, () => Boolean(document.fullscreenElement));
  const [isIdle, setIsIdle] = useState(false);
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function hideControlsIn(ms: number) {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setIsIdle(true), ms);
  }

  function showControls() {
    setIsIdle(false);
    hideControlsIn(hideAfterMoveMs);
  }

  async function toggle() {
    showControls();
    try {
      if (isActive) {
        await document.exitFullscreen();
      } else {
        await ref.current?.requestFullscreen();
        await screen.orientation.lock('landscape');
      }
    } catch {
      // Desktops refuse the turn to landscape, and some browsers fullscreen itself.
    }
  }

  return {
    isSupported: document.fullscreenEnabled,
    isActive,
    hidesControls: isActive && isIdle,
    toggle: () => void toggle(),
    showControls,
    hideControlsSoon: () => hideControlsIn(hideAfterLeaveMs),
  };
}
