import { messageOf } from '@foothold/api-client';
import type { LabSummary } from '@foothold/contracts';
import {
  Badge,
  Card,
  Cluster,
  EmptyState,
  ErrorPanel,
  Loading,
  PageHeader,
  ProgressBar,
  Stack,
  Text,
  usePageTitle,
} from '@foothold/ui';
import { Link } from 'react-router';
import { LearnFrame } from '../shared/learn-frame';
import { labPath, useLabs } from '../shared/use-labs';
import styles from './labs-page.module.css';

export default function LabsPage() {
  usePageTitle('Labs');
  const { data: labs, error, refetch, isFetching } = useLabs();

  return (
    <LearnFrame>
      <Stack gap={6}>
        <PageHeader
          title="Hands-on labs"
          description="Investigate made-up evidence with real tools. Yours differs from everyone else's, and nothing in a lab can reach the network."
        />
        {labs && <LabList labs={labs} />}
        {!labs && !error && <Loading />}
        {!labs && error && (
          <ErrorPanel
            title="The labs did not load"
            message={messageOf(error)}
            onRetry={refetch}
            retrying={isFetching}
          />
        )}
      </Stack>
    </LearnFrame>
  );
}

function LabList({ labs }: { labs: LabSummary[] }) {
  if (labs.length === 0) return <EmptyState title="This course has no labs yet" />;
  const solved = labs.filter(({ isSolved }) => isSolved).length;

  return (
    <>
      <ProgressBar
        label="Solved"
        value={solved}
        max={labs.length}
        valueText={`${solved} of ${labs.length}`}
      />
      <ul className={styles.labs}>
        {labs.map((lab) => (
          <Card as="li" key={lab.id} className={styles.lab}>
            <Cluster justify="between" gap={2}>
              <Text size="xs" tone="muted" mono>
                {lab.module && `${lab.module.title} · `}
                {lab.minutes} mins
              </Text>
              {lab.isSolved && <Badge tone="success">Solved</Badge>}
            </Cluster>
            <h2>
              <Link to={labPath(lab)}>{lab.title}</Link>
            </h2>
            <Text size="sm" tone="muted">
              {lab.summary}
            </Text>
          </Card>
        ))}
      </ul>
    </>
  );
}
