import type { LearnerAccess } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Badge, Button, EmptyState, formatDate, Text, type TableColumn } from '@foothold/ui';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { AccessDialog } from '../shared/access-dialog';
import { AdminPage } from '../shared/admin-page';
import { Person } from '../shared/person';
import { SearchableList } from '../shared/searchable-list';

function Why({ email, hasPaid, grant }: LearnerAccess) {
  return (
    <>
      {hasPaid && <Link to={`/admin/orders?search=${encodeURIComponent(email)}`}>Paid</Link>}
      {grant && (
        <>
          <Text>{grant.reason}</Text>
          <Text size="xs" tone="muted">
            {grant.isStanding ? 'Granted' : 'Withdrawn'} by {grant.by}, {formatDate(grant.at)}
          </Text>
        </>
      )}
    </>
  );
}

const columns: TableColumn<LearnerAccess>[] = [
  { header: 'Learner', cell: (learner) => <Person {...learner} /> },
  {
    header: 'Access',
    cell: ({ hasAccess }) => (hasAccess ? <Badge tone="success">Yes</Badge> : <Badge>No</Badge>),
  },
  { header: 'Why', cell: (learner) => <Why {...learner} /> },
];

export default function AccessPage() {
  const [chosen, choose] = useState<LearnerAccess>();
  const actions: TableColumn<LearnerAccess> = {
    header: 'Actions',
    hideHeader: true,
    align: 'end',
    cell: (learner) => (
      <Button variant="secondary" size="sm" onClick={() => choose(learner)}>
        {learner.grant?.isStanding ? 'Withdraw' : 'Grant'}
      </Button>
    ),
  };

  return (
    <AdminPage
      title="Access"
      description="Give a learner the course without a payment, or take that back. Paid access ends with a full refund."
    >
      <SearchableList
        caption="Learners"
        searchLabel="Name or email address"
        queryKey={['access']}
        load={(query) => api('GET /api/billing/admin/access', { query })}
        columns={[...columns, actions]}
        rowKey={({ userId }) => userId}
        empty={<EmptyState icon={<KeyRound />} title="Nobody has signed up yet" />}
      />
      {chosen && <AccessDialog learner={chosen} onClose={() => choose(undefined)} />}
    </AdminPage>
  );
}
