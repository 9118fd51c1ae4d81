import type { Lesson } from '@foothold/contracts';
import { Checkbox } from '@foothold/ui';
import { useRef } from 'react';
import { inLanguage } from './in-language';
import { LessonLayout, type Surroundings } from './lesson-layout';
import type { Step } from './next-steps';
import { Player } from './player/player';
import { usePlayback, type Playback } from './player/use-playback';
import { useProgressSaving } from './player/use-progress-saving';
import { useVideoSource } from './player/use-video-source';
import { LessonText } from './text/lesson-text';
import { TextTabs } from './text/text-tabs';
import { Transcript } from './text/transcript';
import { useLinkedSeek } from './use-linked-seek';
import { usePreferences } from './use-preferences';

interface VideoLessonProps {
  surroundings: Surroundings;
  lesson: Lesson;
  renew: () => Promise<Lesson | undefined>;
  startSeconds?: number;
  durationSeconds: number;
  next: Step;
  keepsProgress?: boolean;
}

export function VideoLesson(props: VideoLessonProps) {
  const { surroundings, lesson, renew, startSeconds = 0, durationSeconds, next } = props;
  const videoRef = useRef<HTMLVideoElement>(null);
  const { preferences, onPrefer } = usePreferences();
  const { language, speed, dataSaver } = preferences;

  const source = useVideoSource(videoRef, { lesson, renew, language, dataSaver });
  const playback = usePlayback(videoRef, { startSeconds, durationSeconds, speed });
  useLinkedSeek(playback.seekTo);

  const captions = inLanguage(lesson.captions, language);
  const player = (
    <Player
      videoRef={videoRef}
      playback={playback}
      source={source}
      posterUrl={lesson.posterUrl}
      captions={captions}
      next={next}
      preferences={preferences}
      onPrefer={onPrefer}
    />
  );

  return (
    <LessonLayout
      surroundings={surroundings}
      lesson={lesson}
      stage={player}
      isPinned={playback.hasStarted}
    >
      {props.keepsProgress && <ProgressSaver chapterId={lesson.id} playback={playback} />}
      <TextTabs
        panels={{
          Lesson: inLanguage(lesson.html, language) && (
            <LessonText html={lesson.html} language={language} />
          ),
          Transcript: captions && (
            <Transcript captions={captions} seconds={playback.seconds} onSeek={playback.seekTo} />
          ),
        }}
      >
        <Checkbox
          label="Data saver"
          checked={dataSaver}
          onChange={({ target }) => onPrefer({ dataSaver: target.checked })}
        />
      </TextTabs>
    </LessonLayout>
  );
}

function ProgressSaver({ chapterId, playback }: { chapterId: number; playback: Playback }) {
  useProgressSaving(chapterId, playback);
  return null;
}
