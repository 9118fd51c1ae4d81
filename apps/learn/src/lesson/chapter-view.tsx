import { messageOf } from '@foothold/api-client';
import { EmptyState, ErrorPanel, Loading } from '@foothold/ui';
import { Lock } from 'lucide-react';
import { useEffect } from 'react';
import { secondToContinue } from '../shared/outline/outline-rules';
import { ChapterLayout, type ChapterProps } from './chapter-layout';
import { PdfLesson } from './pdf-lesson';
import { useLesson } from './use-lesson';
import { VideoLesson } from './video-lesson';

interface ChapterViewProps extends ChapterProps {
  /** The second that the address names. */
  linkedSeconds?: number;
}

export function ChapterView({ linkedSeconds, ...props }: ChapterViewProps) {
  useEffect(() => {
    window.scrollTo({ top: 0 });
  }, []);

  if (!props.chapter.locked) return <OpenChapter {...props} linkedSeconds={linkedSeconds} />;
  return (
    <ChapterLayout
      {...props}
      stage={<EmptyState icon={<Lock />} title="This chapter is locked" />}
    />
  );
}

function OpenChapter({ linkedSeconds, ...props }: ChapterViewProps) {
  const { lesson, renew, error, isFetching } = useLesson(props.chapter.id);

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
    return <ChapterLayout {...props} stage={stage} />;
  }
  if (lesson.pdfUrl) return <PdfLesson {...props} lesson={lesson} />;

  const startSeconds = linkedSeconds ?? secondToContinue(props.chapter);
  return <VideoLesson {...props} lesson={lesson} renew={renew} startSeconds={startSeconds} />;
}
