import { formatVideoTime, type Outline } from '@foothold/contracts';
import { ButtonLink, Card, Cluster, Eyebrow, Stack, Text } from '@foothold/ui';
import { Play } from 'lucide-react';
import { CourseProgress } from '../shared/outline/course-progress';
import { chapterToContinue, secondToContinue } from '../shared/outline/outline-rules';

export function ContinueCard({ outline }: { outline: Outline }) {
  const chapter = chapterToContinue(outline);
  const module = outline.modules.find(({ chapters }) => chapter && chapters.includes(chapter));
  const seconds = chapter ? secondToContinue(chapter) : 0;

  return (
    <Card as="section" padding="lg" highlighted>
      <Stack gap={6}>
        <Stack gap={2}>
          <Eyebrow>{module?.title}</Eyebrow>
          <h2>{chapter?.title ?? 'No chapter is open yet'}</h2>
          <Text tone="muted" size="sm" mono>
            {seconds > 0 && `Stopped at ${formatVideoTime(seconds)} of `}
            {chapter?.duration}
          </Text>
        </Stack>
        <Cluster>
          <ButtonLink to="/course-content" size="lg">
            <Play fill="currentColor" />
            Continue Learning
          </ButtonLink>
        </Cluster>
        <CourseProgress outline={outline} />
      </Stack>
    </Card>
  );
}
