import { useSyncExternalStore } from 'react';

function subscribeToTime(onTick: () => void) {
  const timer = setInterval(onTick, 250);
  return () => clearInterval(timer);
}

/** Reads the clock rather than counting ticks, which stop while a tab sleeps. */
export function useSecondsUntil(moment: number): number {
  return useSyncExternalStore(subscribeToTime, () =>
    Math.max(0, Math.ceil((moment - Date.now()) / 1000)),
  );
}
