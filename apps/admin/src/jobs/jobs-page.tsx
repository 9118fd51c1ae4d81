import { messageOf } from '@foothold/api-client';
import { useChange } from '@foothold/query';
import { api } from '@foothold/session';
import { Alert, Button, EmptyState, Stack } from '@foothold/ui';
import { CircleCheck, RotateCw } from 'lucide-react';
import { countOf, formatCount } from '../shared/count-of';
import { AdminPage } from '../shared/layout/admin-page';
import { MergedFeed } from '../shared/lists/merged-feed';
import { askEveryService } from '../shared/services/ask-every-service';
import { jobsRefreshMs, useFailedJobCount } from '../shared/services/use-failed-job-count';
import { JobCard } from './job-card';

const empty = (
  <EmptyState
    icon={<CircleCheck />}
    title="Nothing is failing"
    description="Work that keeps failing, such as mail that cannot be sent, would be listed here."
  />
);

async function retryEverything() {
  const { answers } = await askEveryService((service) =>
    api(`POST /api/${service}/admin/jobs/retry`),
  );
  return answers.reduce((sum, { count }) => sum + count, 0);
}

export default function JobsPage() {
  const count = useFailedJobCount();
  const retryAll = useChange(retryEverything);

  const actions = count > 0 && (
    <Button pending={retryAll.isPending} onClick={() => retryAll.mutate()}>
      <RotateCw />
      Retry all ({formatCount(count)})
    </Button>
  );

  return (
    <AdminPage
      title="Failed jobs"
      description="Work that the site does in the background and could not finish. It keeps trying by itself, and a job leaves this list once it works."
      actions={actions}
    >
      {retryAll.error && <Alert tone="danger">{messageOf(retryAll.error)}</Alert>}
      {retryAll.isSuccess && count > 0 && (
        <Alert>Tried {countOf(retryAll.data, 'job')} again. Any that stay here still fail.</Alert>
      )}
      <MergedFeed
        name="jobs"
        ask={(service, query) => api(`GET /api/${service}/admin/jobs`, { query })}
        searchLabel="Job, email or error"
        empty={empty}
        refreshMs={jobsRefreshMs}
      >
        {(jobs) => (
          <Stack as="ul" gap={3} aria-label="Failed jobs">
            {jobs.map((job) => (
              <JobCard key={job.id} job={job} />
            ))}
          </Stack>
        )}
      </MergedFeed>
    </AdminPage>
  );
}
