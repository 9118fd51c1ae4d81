import type { AdminCertificate } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Badge, Button, Cluster, EmptyState, type TableColumn } from '@foothold/ui';
import { Award } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { AdminPage } from '../shared/admin-page';
import { Person } from '../shared/person';
import { SearchableList } from '../shared/searchable-list';
import { ChangeDialog, type Action } from './change-dialog';
import { HistoryDialog } from './history-dialog';

interface Choice {
  action: Action | 'history';
  certificate: AdminCertificate;
}

const labels = { correct: 'Correct', revoke: 'Revoke', reinstate: 'Reinstate', history: 'History' };

const actionsFor = ({ isRevoked }: AdminCertificate): Choice['action'][] =>
  isRevoked ? ['reinstate', 'history'] : ['correct', 'revoke', 'history'];

const columns: TableColumn<AdminCertificate>[] = [
  {
    header: 'Holder',
    cell: ({ name, email }) => <Person name={name} email={email ?? 'Account deleted'} />,
  },
  {
    header: 'ID',
    mono: true,
    cell: ({ certId }) => <Link to={`/verify-certificate?id=${certId}`}>{certId}</Link>,
  },
  { header: 'Issued', cell: ({ issuedDateText }) => issuedDateText },
  {
    header: 'Status',
    cell: ({ isRevoked }) =>
      isRevoked ? <Badge tone="danger">Revoked</Badge> : <Badge tone="success">Valid</Badge>,
  },
];

export default function CertificatesPage() {
  const [choice, choose] = useState<Choice>();
  const close = () => choose(undefined);

  const actions: TableColumn<AdminCertificate> = {
    header: 'Actions',
    hideHeader: true,
    align: 'end',
    cell: (certificate) => (
      <Cluster gap={2} justify="end">
        {actionsFor(certificate).map((action) => (
          <Button
            key={action}
            variant="secondary"
            size="sm"
            onClick={() => choose({ action, certificate })}
          >
            {labels[action]}
          </Button>
        ))}
      </Cluster>
    ),
  };

  return (
    <AdminPage
      title="Certificates"
      description="Correct a name or revoke a certificate. Its holder is told by email, and its public page lists the change."
    >
      <SearchableList
        caption="Certificates"
        searchLabel="Name, email address or ID"
        queryKey={['certificates']}
        load={(query) => api('GET /api/certificates/admin/certificates', { query })}
        columns={[...columns, actions]}
        rowKey={({ certId }) => certId}
        empty={<EmptyState icon={<Award />} title="Nobody has passed the final exam yet" />}
      />
      {choice?.action === 'history' && (
        <HistoryDialog certificate={choice.certificate} onClose={close} />
      )}
      {choice && choice.action !== 'history' && (
        <ChangeDialog action={choice.action} certificate={choice.certificate} onClose={close} />
      )}
    </AdminPage>
  );
}
