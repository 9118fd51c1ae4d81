import type { Lesson } from '@foothold/contracts';
import { Checkbox } from '@foothold/ui';
import { useRef } from 'react';
import { ChapterLayout, type ChapterProps } from './chapter-layout';
import { inLanguage } from './in-language';
import { stepsAround } from './next-steps';
import { Player } from './player/player';
import { usePlayback } from './player/use-playback';
import { useProgressSaving } from './player/use-progress-saving';
import { useVideoSource } from './player/use-video-source';
import { LessonText } from './text/lesson-text';
import { TextTabs } from './text/text-tabs';
import { Transcript } from './text/transcript';
import { usePreferences } from './use-preferences';

interface VideoLessonProps extends ChapterProps {
  lesson: Lesson;
  renew: () => Promise<Lesson | undefined>;
  startSeconds: number;
}

export function VideoLesson({ lesson, renew, startSeconds, outline, chapter }: VideoLessonProps) {
  const videoRef = useRef<HTMLVideoElement>(null);
  const { preferences, onPrefer } = usePreferences();
  const { language, speed, dataSaver } = preferences;

  const source = useVideoSource(videoRef, { lesson, renew, language, dataSaver });
  const { durationSeconds } = chapter;
  const playback = usePlayback(videoRef, { startSeconds, durationSeconds, speed });
  useProgressSaving(chapter.id, playback);

  const captions = inLanguage(lesson.captions, language);
  const player = (
    <Player
      videoRef={videoRef}
      playback={playback}
      source={source}
      posterUrl={lesson.posterUrl}
      captions={captions}
      next={stepsAround(outline, chapter).next}
      preferences={preferences}
      onPrefer={onPrefer}
    />
  );

  return (
    <ChapterLayout
      outline={outline}
      chapter={chapter}
      lesson={lesson}
      stage={player}
      isPinned={playback.hasStarted}
    >
      <TextTabs
        panels={{
          Lesson: <LessonText html={lesson.html} language={language} />,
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
    </ChapterLayout>
  );
}
