import { messageOf } from '@foothold/api-client';
import type { AnnouncementView } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Button, Cluster, ConfirmDialog, ProgressBar, Text } from '@foothold/ui';
import { useState } from 'react';
import { countOf } from '../shared/count-of';
import { useChange } from '../shared/use-change';

const people = (count: number) => countOf(count, 'person', 'people');

export function SendingProgress(announcement: AnnouncementView) {
  const { id, status, problem, recipientCount, sentCount, refusedCount, skippedCount } =
    announcement;
  const [isStopping, setStopping] = useState(false);
  const stop = useChange(
    () => api('POST /api/auth/admin/announcements/:id/stop', { params: { id } }),
    () => setStopping(false),
  );

  const done = sentCount + refusedCount + skippedCount;
  const facts = [
    `Sent to ${people(sentCount)} of ${recipientCount.toLocaleString('en-US')}.`,
    refusedCount > 0 && `${countOf(refusedCount, 'address', 'addresses')} did not exist.`,
    skippedCount > 0 && `${people(skippedCount)} left the audience before their turn.`,
    announcement.isPaused && 'The rest are waiting, to keep within your hourly limit on mail.',
    status === 'sending' && 'You can close this page: sending goes on without it.',
  ];

  return (
    <>
      <ProgressBar label="Progress" value={done} max={recipientCount} />
      <Text size="sm">{facts.filter(Boolean).join(' ')}</Text>
      {problem && (
        <Alert tone="warning" title="The mail server is not taking the mail">
          Nothing is lost: it is tried again every minute. The problem: {problem}
        </Alert>
      )}
      {status === 'sending' && (
        <Cluster>
          <Button variant="secondary" onClick={() => setStopping(true)}>
            Stop sending
          </Button>
        </Cluster>
      )}
      <ConfirmDialog
        open={isStopping}
        title="Stop sending?"
        description={`The ${people(recipientCount - done)} still waiting will not get it. You cannot start it again.`}
        confirmLabel="Stop for good"
        tone="danger"
        pending={stop.isPending}
        error={stop.error && messageOf(stop.error)}
        onConfirm={() => stop.mutate()}
        onClose={() => setStopping(false)}
      />
    </>
  );
}
