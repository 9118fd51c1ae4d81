import { messageOf } from '@foothold/api-client';
import type { FailedJob, ServiceName } from '@foothold/contracts';
import { api } from '@foothold/session';
import {
  Alert,
  Badge,
  Button,
  Card,
  Cluster,
  ConfirmDialog,
  formatDateTime,
  Stack,
  Text,
} from '@foothold/ui';
import { useState } from 'react';
import { countOf } from '../shared/count-of';
import { useChange } from '../shared/use-change';
import styles from './jobs.module.css';

export function JobCard({ job }: { job: FailedJob & { service: ServiceName } }) {
  const { id, service, at, title, about, effect, cause, error, failures, canGiveUp } = job;
  const [isAsking, setAsking] = useState(false);
  const params = { id };
  const retry = useChange(() => api(`POST /api/${service}/admin/jobs/:id/retry`, { params }));
  const giveUp = useChange(() => api(`DELETE /api/${service}/admin/jobs/:id`, { params }));

  return (
    <Card as="li" className={styles.job}>
      <Stack gap={3}>
        <Stack gap={1}>
          <Cluster justify="between" gap={2}>
            <h2>{title}</h2>
            <Badge tone="danger">
              Failed {failures === 1 ? 'once' : countOf(failures, 'time')}
            </Badge>
          </Cluster>
          {about && <Text size="sm">{about}</Text>}
          <Text size="xs" tone="subtle">
            Waiting since {formatDateTime(at)}
          </Text>
        </Stack>
        <Text size="sm" tone="muted">
          <strong className={styles.cause}>{cause}</strong> {effect}
        </Text>
        {error && (
          <details className={styles.error}>
            <summary>The error, for whoever helps you</summary>
            <code>{error}</code>
          </details>
        )}
        <Cluster gap={2}>
          <Button
            variant="secondary"
            size="sm"
            pending={retry.isPending}
            onClick={() => retry.mutate()}
          >
            Retry
          </Button>
          {canGiveUp && (
            <Button variant="ghost" size="sm" onClick={() => setAsking(true)}>
              Give up
            </Button>
          )}
          <Text as="span" role="status" size="sm" tone="muted">
            {retry.isSuccess && 'Tried again. If it stays here, it still fails.'}
          </Text>
        </Cluster>
        {retry.error && <Alert tone="danger">{messageOf(retry.error)}</Alert>}
      </Stack>
      <ConfirmDialog
        open={isAsking}
        title="Give up on this mail?"
        description={`${about || title}. It will never be sent, and this cannot be undone.`}
        confirmLabel="Give up"
        cancelLabel="Keep trying"
        tone="danger"
        pending={giveUp.isPending}
        error={giveUp.error && messageOf(giveUp.error)}
        onConfirm={() => giveUp.mutate()}
        onClose={() => setAsking(false)}
      />
    </Card>
  );
}
