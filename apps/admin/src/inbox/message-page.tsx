import type { Conversation } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Card, Cluster, formatDateTime, Stack, Text } from '@foothold/ui';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router';
import { AdminPage } from '../shared/layout/admin-page';
import { Loaded } from '../shared/layout/loaded';
import { Person } from '../shared/records/person';
import styles from './inbox.module.css';
import { MessageActions } from './message-actions';
import { MessageStatus } from './message-status';
import { ReplyForm } from './reply-form';

export function MessagePage() {
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['message', id],
    queryFn: () => api('GET /api/auth/admin/messages/:id', { params: { id } }),
  });

  return (
    <AdminPage parent={{ to: '/admin/inbox', label: 'Inbox' }} title="Message" narrow>
      <Loaded query={query}>
        {(conversation) => (
          <Stack>
            <Message {...conversation} />
            {conversation.replies.map(({ id, author, createdAt, text }) => (
              <Card key={id} as="article" className={styles.reply}>
                <Stack gap={2}>
                  <Text size="sm" tone="muted">
                    {author} replied on {formatDateTime(createdAt)}
                  </Text>
                  <p dir="auto" className={styles.words}>
                    {text}
                  </p>
                </Stack>
              </Card>
            ))}
            <ReplyForm {...conversation} />
          </Stack>
        )}
      </Loaded>
    </AdminPage>
  );
}

function Message(conversation: Conversation) {
  const { name, email, phone, interest, message, status, createdAt } = conversation;
  const facts = [formatDateTime(createdAt), `Interest: ${interest}`, phone && `Phone: ${phone}`];
  return (
    <Card as="article">
      <Stack>
        <Cluster justify="between">
          <Person name={name} email={email} />
          <MessageStatus status={status} />
        </Cluster>
        <p dir="auto" className={styles.words}>
          {message}
        </p>
        <Text size="sm" tone="muted">
          {facts.filter(Boolean).join(' · ')}
        </Text>
        <MessageActions {...conversation} />
      </Stack>
    </Card>
  );
}
