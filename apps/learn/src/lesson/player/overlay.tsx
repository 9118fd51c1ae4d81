import { Button, ButtonLink, Spinner, Text } from '@foothold/ui';
import { clsx } from 'clsx';
import { ArrowRight, Play } from 'lucide-react';
import type { Step } from '../next-steps';
import styles from './player.module.css';
import type { Playback } from './use-playback';
import type { VideoSource } from './use-video-source';

interface OverlayProps {
  playback: Playback;
  status: VideoSource['status'];
  next: Step;
  onRetry: () => void;
}

/** What covers the picture when it is not simply playing. */
export function Overlay({ playback, status, next, onRetry }: OverlayProps) {
  if (status === 'failed') {
    return (
      <div role="alert" className={styles.notice}>
        <Text>The video stopped loading. Check your connection.</Text>
        <Button onClick={onRetry}>Retry</Button>
      </div>
    );
  }
  if (status === 'renewing' || (playback.isPlaying && playback.isWaiting)) {
    return (
      <div role="status" aria-label="Loading the video" className={styles.sign}>
        <Spinner size="md" />
      </div>
    );
  }
  if (playback.hasEnded) {
    return (
      <div className={styles.notice}>
        <Text>{next.title}</Text>
        <ButtonLink to={next.to}>
          Up next
          <ArrowRight />
        </ButtonLink>
      </div>
    );
  }
  // A paused picture is left clear, since people pause to read it.
  if (playback.hasStarted) return null;
  return (
    <div className={clsx(styles.sign, styles.play)}>
      <Play fill="currentColor" />
    </div>
  );
}
