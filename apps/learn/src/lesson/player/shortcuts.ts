import type { KeyboardEvent } from 'react';
import type { PreferenceProps } from '../use-preferences';
import type { Fullscreen } from './use-fullscreen';
import type { Playback } from './use-playback';

export const speeds = [0.5, 0.75, 1, 1.25, 1.5, 1.75, 2];

export interface PlayerControls extends PreferenceProps {
  playback: Playback;
  fullscreen: Fullscreen;
}

export function runShortcut(event: KeyboardEvent, controls: PlayerControls) {
  const { playback, fullscreen, preferences, onPrefer } = controls;
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const belongsToControl =
    target instanceof HTMLSelectElement || (key === ' ' && target instanceof HTMLButtonElement);
  if (belongsToControl || ctrlKey || metaKey || altKey) return;

  const stepSpeed = (step: number) =>
    onPrefer({ speed: speeds[speeds.indexOf(preferences.speed) + step] ?? preferences.speed });

  const shortcuts: Record<string, () => void> = {
    ' ': playback.togglePlay,
    k: playback.togglePlay,
    j: () => playback.skip(-1),
    l: () => playback.skip(1),
    arrowleft: () => playback.skip(-1),
    arrowright: () => playback.skip(1),
    m: playback.toggleMute,
    f: fullscreen.toggle,
    c: () => onPrefer({ showCaptions: !preferences.showCaptions }),
    '<': () => stepSpeed(-1),
    '>': () => stepSpeed(1),
  };

  const shortcut = shortcuts[key.toLowerCase()];
  if (!shortcut) return;
  event.preventDefault();
  shortcut();
}
