import { ApiError, messageOf } from '@foothold/api-client';
import { ButtonLink, ErrorPanel, Loading, usePageTitle } from '@foothold/ui';
import { useParams } from 'react-router';
import { LearnFrame } from '../shared/learn-frame';
import { LabView } from './lab-view';
import { useLab } from './use-lab';

export default function LabPage() {
  const { labId = '' } = useParams();
  const { data: lab, error, refetch, isFetching } = useLab(labId);
  usePageTitle(lab?.title ?? 'Lab');
  const isMissing = error instanceof ApiError && [400, 404].includes(error.status);

  return (
    <LearnFrame width="wide">
      {lab && <LabView key={lab.id} lab={lab} />}
      {!lab && !error && <Loading />}
      {!lab && error && (
        <ErrorPanel
          titleAs="h1"
          title={isMissing ? 'There is no such lab' : 'The lab did not load'}
          message={isMissing ? undefined : messageOf(error)}
          onRetry={isMissing ? undefined : refetch}
          retrying={isFetching}
          action={
            <ButtonLink variant="secondary" to="/labs">
              All labs
            </ButtonLink>
          }
        />
      )}
    </LearnFrame>
  );
}
