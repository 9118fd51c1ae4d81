import { api } from '@foothold/session';
import { Card, EmptyState } from '@foothold/ui';
import { ScrollText } from 'lucide-react';
import { AdminPage } from '../shared/layout/admin-page';
import { MergedFeed } from '../shared/lists/merged-feed';
import { AuditRow } from './audit-row';
import styles from './audit.module.css';

const empty = (
  <EmptyState
    icon={<ScrollText />}
    title="Nothing has been changed yet"
    description="Each change and export by an administrator will be listed here."
  />
);

export default function AuditPage() {
  return (
    <AdminPage
      title="Audit log"
      description="Who changed or exported what, and when. Entries cannot be edited or removed here."
    >
      <MergedFeed
        name="audit"
        ask={(service, query) => api(`GET /api/${service}/admin/audit`, { query })}
        searchLabel="Action, person or detail"
        empty={empty}
      >
        {(entries) => (
          <Card as="ol" padding="none" aria-label="Audit log" className={styles.list}>
            {entries.map((entry) => (
              <AuditRow key={entry.id} entry={entry} />
            ))}
          </Card>
        )}
      </MergedFeed>
    </AdminPage>
  );
}
