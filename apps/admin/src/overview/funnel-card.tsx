import { EmptyState } from '@foothold/ui';
import { formatCount } from '../shared/count-of';
import { BarList, type Bar } from './bar-list';
import { ChartCard } from './chart-card';
import { formatShare } from './formats';
import type { Figures } from './use-figures';

const nobodyYet = (
  <EmptyState
    titleAs="h3"
    title="Nobody has signed up yet"
    description="You will see here how many go on to buy, to learn and to pass."
  />
);

export function FunnelCard({ figures }: { figures: Figures }) {
  const { auth, billing, course, certificates } = figures;
  const stages = [
    { label: 'Have an account', count: auth.data?.learners },
    { label: 'Have the course', count: billing.data?.learnersWithAccess },
    { label: 'Started a chapter', count: course.data?.started },
    { label: 'Took the exam', count: course.data?.tookExam },
    { label: 'Hold a certificate', count: certificates.data?.holders },
  ];

  const bars = stages.map(({ label, count }, index): Bar => {
    if (count === undefined) return { key: label, label, figure: 'Not known', value: 0 };
    const before = stages[index - 1]?.count ?? 0;
    // A step can outnumber the one before it: a refunded learner has still started.
    const hasShare = before > 0 && count <= before;
    const note = hasShare && `${formatShare(count, before)} of the step before`;
    return { key: label, label, figure: formatCount(count), value: count, note };
  });

  return (
    <ChartCard
      title="From sign-up to certificate"
      description="All your learners, since you began."
      isLoading={[auth, billing, course, certificates].some(({ isPending }) => isPending)}
    >
      {stages.every(({ count }) => count === 0) ? nobodyYet : <BarList bars={bars} />}
    </ChartCard>
  );
}
