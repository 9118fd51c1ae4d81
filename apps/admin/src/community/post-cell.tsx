import { threadPath, type ModeratedPost } from '@foothold/contracts';
import { Alert, formatDateTime, Stack, Text } from '@foothold/ui';
import { Link } from 'react-router';
import { Disclosure } from '../shared/layout/disclosure';
import styles from './community.module.css';

export function PostCell({
  id,
  threadId,
  page,
  title,
  board,
  body,
  createdAt,
  reports,
}: ModeratedPost) {
  const earlierTexts = new Set(
    reports.map((report) => report.body).filter((text) => text !== body),
  );

  return (
    <Stack gap={2} className={styles.post}>
      <div>
        <Link to={threadPath(threadId, page)}>{title}</Link>
        <Text size="xs" tone="muted">
          {id === threadId ? 'Topic' : 'Reply'} in {board} · {formatDateTime(createdAt)}
        </Text>
      </div>
      <Source text={body} />
      {reports.length > 0 && (
        <Alert tone="warning" title="Reported">
          {reports.map(({ reason }) => reason).join(' · ')}
        </Alert>
      )}
      {[...earlierTexts].map((text) => (
        <Disclosure key={text} summary="What it said when it was reported">
          <Source text={text} />
        </Disclosure>
      ))}
    </Stack>
  );
}

function Source({ text }: { text: string }) {
  return (
    <Text size="sm" tabIndex={0} className={styles.source}>
      {text}
    </Text>
  );
}
