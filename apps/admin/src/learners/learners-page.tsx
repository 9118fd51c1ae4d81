import type { ListedLearner } from '@foothold/contracts';
import { api } from '@foothold/session';
import {
  Badge,
  Button,
  DownloadButton,
  EmptyState,
  formatDate,
  Text,
  type TableColumn,
} from '@foothold/ui';
import { Upload, Users } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { AdminPage } from '../shared/admin-page';
import { SearchableList } from '../shared/searchable-list';
import { useListQuery } from '../shared/use-list-query';
import { useListView } from '../shared/use-list-view';
import { ImportLearnersDialog } from './import-learners-dialog';
import { LearnerBadges } from './learner-badges';
import styles from './learners.module.css';

const views = [
  { show: 'all', label: 'Everyone', empty: 'Nobody is on this page' },
  { show: 'not-set-up', label: 'Not set up', empty: 'Everyone has set up their account' },
  { show: 'suspended', label: 'Suspended', empty: 'Nobody is suspended' },
  { show: 'admins', label: 'Administrators', empty: 'Nobody is on this page' },
] as const;

const columns: TableColumn<ListedLearner>[] = [
  {
    header: 'Learner',
    cell: ({ userId, name, email }) => (
      <div className={styles.anyLength}>
        <Link to={`/admin/learners/${userId}`}>{name}</Link>
        <Text size="xs" tone="muted">
          {email}
        </Text>
      </div>
    ),
  },
  {
    header: 'Has the course',
    cell: ({ hasAccess }) => {
      if (hasAccess === null) return <Badge tone="warning">Unknown</Badge>;
      return hasAccess ? <Badge tone="success">Yes</Badge> : <Badge>No</Badge>;
    },
  },
  { header: 'Account', cell: (learner) => <LearnerBadges {...learner} /> },
  { header: 'Joined', cell: ({ createdAt }) => formatDate(createdAt) },
];

export function LearnersPage() {
  const { query } = useListQuery();
  const { show, empty, viewChoice } = useListView(views);
  const [isImporting, setImporting] = useState(false);

  const filter = { search: query.search, show };
  const actions = (
    <>
      <Button variant="secondary" onClick={() => setImporting(true)}>
        <Upload />
        Import
      </Button>
      <DownloadButton
        filename="learners.csv"
        load={() => api('GET /api/auth/admin/learners.csv', { query: filter, timeoutMs: 300_000 })}
      >
        {query.search || show !== 'all' ? 'Export these' : 'Export'}
      </DownloadButton>
    </>
  );

  return (
    <AdminPage title="Learners" actions={actions}>
      <SearchableList
        caption="Learners"
        searchLabel="Name or email address"
        filters={viewChoice}
        queryKey={['learners', show]}
        load={(asked) => api('GET /api/auth/admin/learners', { query: { ...asked, show } })}
        columns={columns}
        rowKey={({ userId }) => userId}
        empty={<EmptyState icon={<Users />} title={empty} />}
      />
      {isImporting && <ImportLearnersDialog onClose={() => setImporting(false)} />}
    </AdminPage>
  );
}
