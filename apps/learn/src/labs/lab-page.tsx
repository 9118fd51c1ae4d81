import { QueryStatus } from '@foothold/query';
import { ButtonLink, usePageTitle } from '@foothold/ui';
import { useParams } from 'react-router';
import { LearnFrame } from '../shared/learn-frame';
import { LabView } from './lab-view';
import { useLab } from './use-lab';

const allLabs = (
  <ButtonLink variant="secondary" to="/labs">
    All labs
  </ButtonLink>
);

export default function LabPage() {
  const { labId = '' } = useParams();
  const query = useLab(labId);
  const lab = query.data;
  usePageTitle(lab?.title ?? 'Lab');

  return (
    <LearnFrame width="wide">
      {lab ? (
        <LabView key={lab.id} lab={lab} />
      ) : (
        <QueryStatus
          query={query}
          titleAs="h1"
          title="We could not open this lab"
          action={allLabs}
        />
      )}
    </LearnFrame>
  );
}
