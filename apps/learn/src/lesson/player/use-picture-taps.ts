import { useRef, type PointerEvent } from 'react';
import type { PlayerControls } from './shortcuts';

const doubleTapMs = 400;

/** A click plays or pauses. So does a tap in the middle; a double tap on either side skips. */
export function usePictureTaps({ playback, fullscreen }: PlayerControls) {
  const lastTap = useRef({ third: -1, timeStamp: 0 });

  return ({ pointerType, button, clientX, timeStamp, currentTarget }: PointerEvent) => {
    if (button !== 0) return;
    if (pointerType === 'mouse' || !playback.hasStarted) {
      playback.togglePlay();
      return;
    }

    const { left, width } = currentTarget.getBoundingClientRect();
    const third = Math.floor((3 * (clientX - left)) / width);
    const isDoubleTap =
      third === lastTap.current.third && timeStamp - lastTap.current.timeStamp < doubleTapMs;
    lastTap.current = { third, timeStamp };

    if (third !== 1 && isDoubleTap) playback.skip(third < 1 ? -1 : 1);
    // The tap that brings the controls back should not also pause.
    if (third === 1 && !fullscreen.hidesControls) playback.togglePlay();
  };
}
