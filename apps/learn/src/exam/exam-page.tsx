import { usePageTitle } from '@foothold/ui';
import { useSearchParams } from 'react-router';
import { LearnFrame } from '../shared/learn-frame';
import { AttemptView } from './attempt-view';
import { ExamIntro } from './exam-intro';

/** An attempt has an address of its own, so a reload returns to it or to its result. */
export default function ExamPage() {
  const attemptId = useSearchParams()[0].get('attempt');
  usePageTitle('Final Exam');

  return (
    <LearnFrame width="prose">
      {attemptId ? <AttemptView key={attemptId} attemptId={attemptId} /> : <ExamIntro />}
    </LearnFrame>
  );
}
