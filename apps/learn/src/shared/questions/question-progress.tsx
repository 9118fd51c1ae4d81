import { Cluster, ProgressBar, Stack, Text } from '@foothold/ui';
import type { ReactNode } from 'react';
import styles from './questions.module.css';

interface QuestionProgressProps {
  title: string;
  /** The place of the question on show, from 0. */
  index: number;
  answered: number;
  total: number;
  /** Shown opposite the title. */
  children?: ReactNode;
}

/** The page's heading while questions are asked. It stays in view. */
export function QuestionProgress({
  title,
  index,
  answered,
  total,
  children,
}: QuestionProgressProps) {
  return (
    <Stack gap={3} className={styles.progress}>
      <Cluster justify="between">
        <div>
          <h1 className={styles.title}>{title}</h1>
          <Text size="sm" tone="muted" mono>
            Question {index + 1} of {total}
          </Text>
        </div>
        {children}
      </Cluster>
      <ProgressBar label="Questions answered" hideLabel value={answered} max={total} />
    </Stack>
  );
}
