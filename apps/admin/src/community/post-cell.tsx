import { threadPath, type ModeratedPost } from '@foothold/contracts';
import { Alert, formatDateTime, Stack, Text } from '@foothold/ui';
import { Link } from 'react-router';
import styles from './community.module.css';

export function PostCell({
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
          {board} · {formatDateTime(createdAt)}
        </Text>
      </div>
      <Source text={body} />
      {reports.length > 0 && (
        <Alert tone="warning" title="Reported">
          {reports.map(({ reason }) => reason).join(' · ')}
        </Alert>
      )}
      {[...earlierTexts].map((text) => (
        <details key={text}>
          <summary>What it said when it was reported</summary>
          <Source text={text} />
        </details>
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
