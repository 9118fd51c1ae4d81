import { useEffect, useEffectEvent, useRef } from 'react';
import type { Progress } from '../../shared/offline/unsent-progress';
import { useSaveProgress } from '../../shared/outline/use-outline';
import type { Playback } from './use-playback';

const saveEveryMs = 5000;

/** Saves the position as it moves, on pausing, and when the learner leaves. */
export function useProgressSaving(chapterId: number, { hasStarted, isPlaying, seconds }: Playback) {
  const saveProgress = useSaveProgress();
  const unsaved = useRef<Progress>(undefined);

  useEffect(() => {
    if (!hasStarted) return;
    const furthestSeconds = Math.max(seconds, unsaved.current?.furthestSeconds ?? 0);
    unsaved.current = { chapterId, positionSeconds: seconds, furthestSeconds };
  }, [chapterId, hasStarted, seconds]);

  const save = useEffectEvent(() => {
    if (unsaved.current) saveProgress(unsaved.current);
    unsaved.current = undefined;
  });

  useEffect(() => {
    if (!isPlaying) save();
  }, [isPlaying]);

  useEffect(() => {
    const saveNow = () => save();
    const timer = setInterval(saveNow, saveEveryMs);
    // The last event that a phone is sure to deliver before it discards a page.
    document.addEventListener('visibilitychange', saveNow);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', saveNow);
      saveNow();
    };
  }, []);
}
