import type { AnnouncementView } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Card, Cluster, formatDateTime, Stack, Text } from '@foothold/ui';
import { useQuery } from '@tanstack/react-query';
import { AdminPage } from '../shared/admin-page';
import { Loaded } from '../shared/loaded';
import styles from './announcements.module.css';
import { DraftActions } from './draft-actions';
import { SendingProgress } from './sending-progress';
import { useAnnouncement } from './use-announcement';
import { AnnouncementStatus, audienceWords, linkToList } from './wording';

export function AnnouncementPage() {
  const query = useAnnouncement();
  return (
    <AdminPage eyebrow={linkToList} title="Announcement">
      <Loaded query={query}>
        {(announcement) => (
          <Stack gap={6} className={styles.column}>
            <Summary {...announcement} />
            <Preview {...announcement} />
          </Stack>
        )}
      </Loaded>
    </AdminPage>
  );
}

function Summary(announcement: AnnouncementView) {
  const { subject, audience, status, datedAt } = announcement;
  return (
    <Card>
      <Stack>
        <Stack gap={1}>
          <Cluster justify="between">
            <h2>{subject}</h2>
            <AnnouncementStatus {...announcement} />
          </Cluster>
          <Text size="sm" tone="muted">
            {audienceWords[audience].label} · {formatDateTime(datedAt)}
          </Text>
        </Stack>
        {status === 'draft' ? (
          <DraftActions {...announcement} />
        ) : (
          <SendingProgress {...announcement} />
        )}
      </Stack>
    </Card>
  );
}

function Preview({ id, version }: AnnouncementView) {
  const query = useQuery({
    queryKey: ['announcement-preview', id, version],
    queryFn: () => api('GET /api/auth/admin/announcements/:id/preview', { params: { id } }),
  });
  return (
    <Loaded query={query}>
      {({ html }) => (
        <iframe
          title="Preview of the mail"
          sandbox="allow-popups allow-popups-to-escape-sandbox"
          srcDoc={html.replace('<head>', '<head><base target="_blank">')}
          className={styles.preview}
        />
      )}
    </Loaded>
  );
}
