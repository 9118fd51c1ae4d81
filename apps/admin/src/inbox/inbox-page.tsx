import { contactStatuses, type InboxMessage } from '@foothold/contracts';
import { api } from '@foothold/session';
import { EmptyState, formatDateTime, Select, type TableColumn } from '@foothold/ui';
import { Inbox } from 'lucide-react';
import { Link } from 'react-router';
import { AdminPage } from '../shared/admin-page';
import { Person } from '../shared/person';
import { SearchableList } from '../shared/searchable-list';
import { useListQuery } from '../shared/use-list-query';
import styles from './inbox.module.css';
import { MessageStatus, statusLabels } from './message-status';

const columns: TableColumn<InboxMessage>[] = [
  { header: 'From', cell: (message) => <Person {...message} /> },
  {
    header: 'Message',
    cell: ({ id, message }) => (
      <Link to={`/admin/inbox/${id}`} dir="auto" className={styles.excerpt}>
        {message.slice(0, 200)}
      </Link>
    ),
  },
  { header: 'Received', cell: ({ createdAt }) => formatDateTime(createdAt) },
  { header: 'Status', cell: ({ status }) => <MessageStatus status={status} /> },
];

export function InboxPage() {
  const { params, change } = useListQuery();
  const status = contactStatuses.find((known) => known === params.get('status'));

  const filter = (
    <Select
      label="Show"
      hideLabel
      value={status ?? ''}
      onChange={({ target }) => change({ status: target.value })}
    >
      <option value="">All messages</option>
      {contactStatuses.map((value) => (
        <option key={value} value={value}>
          {statusLabels[value]}
        </option>
      ))}
    </Select>
  );

  return (
    <AdminPage title="Inbox" description="What people write through your site’s contact form.">
      <SearchableList
        caption="Messages"
        searchLabel="Name, email address or words"
        filters={filter}
        queryKey={['messages', status]}
        load={(query) => api('GET /api/auth/admin/messages', { query: { ...query, status } })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={
          <EmptyState
            icon={<Inbox />}
            title={status ? `No ${status} messages` : 'No messages yet'}
          />
        }
      />
    </AdminPage>
  );
}
