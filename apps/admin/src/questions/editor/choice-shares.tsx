import type { AdminQuestion } from '@foothold/contracts';
import { Card, ProgressBar, Stack, Text } from '@foothold/ui';
import { countOf } from '../../shared/count-of';
import { excerptOf } from '../excerpt-of';

/** A wrong option that most learners choose is the usual sign of a wrong key. */
export function ChoiceShares(question: AdminQuestion) {
  const { options, correctAnswer, choiceCounts, answerCount, missCount } = question;
  if (answerCount === 0) return null;

  return (
    <Card>
      <Stack>
        <h2>What learners chose</h2>
        <Text size="sm" tone="muted">
          Marked wrong in {missCount.toLocaleString('en-US')} of {countOf(answerCount, 'answer')}.
        </Text>
        {options.map((option, index) => (
          <ProgressBar
            key={option}
            label={excerptOf(option) + (option === correctAnswer ? ' (right)' : '')}
            value={choiceCounts[index] ?? 0}
            max={answerCount}
            tone={option === correctAnswer ? 'success' : 'warning'}
          />
        ))}
      </Stack>
    </Card>
  );
}
