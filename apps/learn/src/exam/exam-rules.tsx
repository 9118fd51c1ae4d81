import { examRules, type ExamStatus } from '@foothold/contracts';
import { Card, Stack, Text } from '@foothold/ui';
import styles from './exam.module.css';

export function ExamRules({ questionCount, isStrict }: ExamStatus) {
  const figures = {
    Questions: questionCount,
    Minutes: examRules.seconds / 60,
    'To pass': `${examRules.passPercent}%`,
  };

  return (
    <Card>
      <Stack gap={5}>
        <dl className={styles.figures}>
          {Object.entries(figures).map(([term, figure]) => (
            <div key={term}>
              <Text as="dt" size="sm" tone="muted">
                {term}
              </Text>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <ul className={styles.rules}>
          <li>
            {isStrict
              ? 'A locked answer is final. The right answers are not shown, and there is a wait between attempts.'
              : 'A checked answer is final. If you do not pass, you can try again at once.'}
          </li>
          <li>
            The timer keeps running if you leave or lose your connection. Your answers are kept.
          </li>
        </ul>
      </Stack>
    </Card>
  );
}
