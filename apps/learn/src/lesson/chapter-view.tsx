import { messageOf } from '@foothold/api-client';
import type { Lesson, Outline, OutlineChapter } from '@foothold/contracts';
import { Badge, EmptyState, ErrorPanel, Eyebrow, Loading } from '@foothold/ui';
import { Lock } from 'lucide-react';
import { useEffect } from 'react';
import { ChapterDiscussion } from '../discussion/chapter-discussion';
import { chaptersOf, secondToContinue } from '../shared/outline/outline-rules';
import { AskDexterButton } from '../tutor/ask-dexter-button';
import { LessonLayout, type Surroundings } from './lesson-layout';
import { NextSteps, stepsAround } from './next-steps';
import { OutdatedCopyNotice } from './outdated-copy-notice';
import { OutlineDrawer } from './outline/outline-drawer';
import { PdfLesson } from './pdf-lesson';
import { SaveOffline } from './save-offline';
import { useLesson } from './use-lesson';
import { VideoLesson } from './video-lesson';

interface ChapterViewProps {
  outline: Outline;
  chapter: OutlineChapter;
  /** The second that the address names. */
  linkedSeconds?: number;
}

export function ChapterView(props: ChapterViewProps) {
  useEffect(() => {
    window.scrollTo({ top: 0 });
  }, []);

  if (!props.chapter.locked) return <OpenChapter {...props} />;
  return (
    <LessonLayout
      surroundings={inCourse(props)}
      stage={<EmptyState icon={<Lock />} title="This chapter is locked" />}
    />
  );
}

function OpenChapter(props: ChapterViewProps) {
  const { outline, chapter, linkedSeconds } = props;
  const { lesson, isSavedCopy, renew, error, isFetching } = useLesson(chapter.id);
  const notice = isSavedCopy && <OutdatedCopyNotice chapterId={chapter.id} />;
  const surroundings = { ...inCourse(props, lesson), notice };

  if (!lesson) {
    const stage = error ? (
      <ErrorPanel
        title="This chapter did not load"
        message={messageOf(error)}
        onRetry={renew}
        retrying={isFetching}
      />
    ) : (
      <Loading />
    );
    return <LessonLayout surroundings={surroundings} stage={stage} />;
  }
  if (lesson.pdfUrl) return <PdfLesson surroundings={surroundings} lesson={lesson} keepsProgress />;

  return (
    <VideoLesson
      surroundings={surroundings}
      lesson={lesson}
      renew={renew}
      startSeconds={linkedSeconds ?? secondToContinue(chapter)}
      durationSeconds={chapter.durationSeconds}
      next={stepsAround(outline, chapter).next}
      keepsProgress
    />
  );
}

function inCourse({ outline, chapter }: ChapterViewProps, lesson?: Lesson): Surroundings {
  const chapters = chaptersOf(outline);
  return {
    title: chapter.title,
    facts: (
      <>
        <Eyebrow>
          Chapter {chapters.indexOf(chapter) + 1} of {chapters.length} · {chapter.duration}
        </Eyebrow>
        {chapter.completed && <Badge tone="success">Completed</Badge>}
      </>
    ),
    tools: (
      <>
        <OutlineDrawer outline={outline} currentId={chapter.id} />
        <AskDexterButton />
        {lesson && <SaveOffline lesson={lesson} />}
      </>
    ),
    footer: (
      <>
        <NextSteps outline={outline} chapter={chapter} />
        {!chapter.locked && <ChapterDiscussion chapterId={chapter.id} />}
      </>
    ),
  };
}
