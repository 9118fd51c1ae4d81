import type { Lesson, Outline, OutlineChapter } from '@foothold/contracts';
import { Badge, ButtonAnchor, Cluster, Eyebrow, Stack, Text } from '@foothold/ui';
import { clsx } from 'clsx';
import { FileTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { chaptersOf } from '../shared/outline/outline-rules';
import styles from './chapter-layout.module.css';
import { NextSteps } from './next-steps';
import { OutlineDrawer } from './outline/outline-drawer';
import { SaveOffline } from './save-offline';

export interface ChapterProps {
  outline: Outline;
  chapter: OutlineChapter;
}

interface ChapterLayoutProps extends ChapterProps {
  lesson?: Lesson;
  /** The player, or what stands in for it. */
  stage: ReactNode;
  /** Keeps the stage in view on a phone while the text scrolls. */
  isPinned?: boolean;
  children?: ReactNode;
}

export function ChapterLayout(props: ChapterLayoutProps) {
  const { outline, chapter, lesson, stage, isPinned, children } = props;
  const chapters = chaptersOf(outline);

  return (
    <article className={styles.chapter}>
      <div className={clsx(styles.stage, isPinned && styles.pinned)}>{stage}</div>
      <Stack gap={6} className={styles.body}>
        <Stack gap={2}>
          <Cluster gap={2} className={styles.facts}>
            <Eyebrow>
              Chapter {chapters.indexOf(chapter) + 1} of {chapters.length} · {chapter.duration}
            </Eyebrow>
            {chapter.completed && <Badge tone="success">Completed</Badge>}
          </Cluster>
          <h1 className={styles.title}>{chapter.title}</h1>
          {lesson && <Text tone="muted">{lesson.description}</Text>}
        </Stack>

        <Cluster gap={2}>
          <OutlineDrawer outline={outline} currentId={chapter.id} />
          {lesson && <SaveOffline lesson={lesson} />}
          {lesson?.attachmentUrl && (
            <ButtonAnchor
              variant="secondary"
              size="sm"
              href={lesson.attachmentUrl}
              download={lesson.attachmentName}
            >
              <FileTerminal />
              Download Bash Script
            </ButtonAnchor>
          )}
        </Cluster>

        {children}
        <NextSteps outline={outline} chapter={chapter} />
      </Stack>
    </article>
  );
}
