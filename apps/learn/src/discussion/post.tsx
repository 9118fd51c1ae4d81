import type { PostView } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Badge, Button, Card, Cluster, formatDateTime, Stack, Text } from '@foothold/ui';
import { useState } from 'react';
import { SafeMarkdown } from '../shared/safe-markdown';
import { Composer } from './composer';
import styles from './discussion.module.css';
import { DeleteDialog, ReportDialog } from './post-dialogs';

const absences = {
  deleted: 'This post was deleted.',
  removed: 'An instructor removed this post.',
};

export function Post({ post, canEdit }: { post: PostView; canEdit: boolean }) {
  const { id, state, author, body, isOwn } = post;
  const [doing, setDoing] = useState<'Edit' | 'Delete' | 'Report'>();
  const finish = () => setDoing(undefined);

  if (state !== 'shown') {
    return (
      <Card padding="sm">
        <Text size="sm" tone="muted">
          {absences[state]}
        </Text>
      </Card>
    );
  }

  const action = (name: typeof doing) => (
    <Button variant="ghost" size="sm" onClick={() => setDoing(name)}>
      {name}
    </Button>
  );

  return (
    <Card as="article" padding="sm" highlighted={author?.isInstructor}>
      <Stack gap={3}>
        <Cluster gap={2}>
          <bdi className={styles.title}>{author?.name}</bdi>
          {author?.isInstructor && <Badge tone="success">Instructor</Badge>}
          <Text as="span" size="xs" tone="muted">
            {formatDateTime(post.createdAt)}
            {post.isEdited && ' · edited'}
          </Text>
          {post.isReported && <Badge role="status">You reported this</Badge>}
        </Cluster>

        {doing === 'Edit' ? (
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
              {!isOwn && !post.isReported && action('Report')}
            </Cluster>
          </>
        )}
      </Stack>
      {doing === 'Delete' && <DeleteDialog id={id} onClose={finish} />}
      {doing === 'Report' && <ReportDialog id={id} onClose={finish} />}
    </Card>
  );
}
