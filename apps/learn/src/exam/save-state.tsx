import { messageOf } from '@foothold/api-client';
import { Alert } from '@foothold/ui';
import { CloudCheck, CloudUpload } from 'lucide-react';
import styles from './exam.module.css';
import type { Answers } from './use-answers';

export function SaveState({ byQuestion, unsentCount, isRetrying, refusal }: Answers) {
  if (refusal) return <Alert tone="warning">{messageOf(refusal)}</Alert>;

  if (isRetrying) {
    const count = unsentCount === 1 ? '1 answer is' : `${unsentCount} answers are`;
    return (
      <Alert tone="warning" title={`${count} not saved yet`}>
        You can carry on. We keep trying, and an answer counts if it arrives before time is up.
      </Alert>
    );
  }

  if (byQuestion.size === 0) return null;
  return (
    <p className={styles.saved}>
      {unsentCount > 0 ? <CloudUpload size={16} /> : <CloudCheck size={16} />}
      {unsentCount > 0 ? 'Saving…' : 'All answers saved'}
    </p>
  );
}
