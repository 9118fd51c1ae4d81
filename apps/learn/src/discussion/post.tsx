import type { PostView } from '@foothold/contracts';
import { api } from '@foothold/session';
import {
  Badge,
  Button,
  Card,
  Cluster,
  formatDateTime,
  Stack,
  Text,
  useFocusFallback,
} from '@foothold/ui';
import { useState } from 'react';
import { SafeMarkdown } from '../shared/safe-markdown';
import { Composer } from './composer';
import styles from './discussion.module.css';
import { DeleteDialog, ReportDialog } from './post-dialogs';

type Action = 'Edit' | 'Delete' | 'Report';

const absences = {
  deleted: 'This post was deleted.',
  removed: 'An instructor removed this post.',
};

export function Post({ post, canEdit }: { post: PostView; canEdit: boolean }) {
  const { id, state, author, body, isOwn, isReported } = post;
  const [doing, setDoing] = useState<Action>();
  const finish = () => setDoing(undefined);
  const article = useFocusFallback(doing);

  const action = (name: Action) => (
    <Button variant="ghost" size="sm" onClick={() => setDoing(name)}>
      {name}
    </Button>
  );

  const content =
    doing === 'Edit' ? (
      <Composer
        label="Your post"
        submitLabel="Save"
        initialBody={body}
        send={(body) => api('PATCH /api/course/discussion/posts/:id', { params: { id }, body })}
        onSent={finish}
        onCancel={finish}
      />
    ) : (
      <>
        <SafeMarkdown markdown={body} size="sm" className={styles.words} />
        <Cluster gap={1} className={styles.postActions}>
          {isOwn && canEdit && action('Edit')}
          {isOwn && action('Delete')}
          {!isOwn && !isReported && action('Report')}
        </Cluster>
      </>
    );

  return (
    <article ref={article} tabIndex={-1} className={styles.focusTarget}>
      <Card padding="sm" highlighted={author?.isInstructor}>
        {state === 'shown' ? (
          <Stack gap={3}>
            <Byline post={post} />
            {content}
          </Stack>
        ) : (
          <Text size="sm" tone="muted">
            {absences[state]}
          </Text>
        )}
      </Card>
      {doing === 'Delete' && <DeleteDialog id={id} onClose={finish} />}
      {doing === 'Report' && <ReportDialog id={id} onClose={finish} />}
    </article>
  );
}

function Byline({ post: { author, createdAt, isEdited, isReported } }: { post: PostView }) {
  return (
    <Cluster gap={2}>
      <bdi className={styles.title}>{author?.name}</bdi>
      {author?.isInstructor && <Badge tone="success">Instructor</Badge>}
      <Text as="span" size="xs" tone="muted">
        {formatDateTime(createdAt)}
        {isEdited && ' · edited'}
      </Text>
      {isReported && <Badge role="status">You reported this</Badge>}
    </Cluster>
  );
}
