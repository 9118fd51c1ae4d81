import { messageOf } from '@foothold/api-client';
import type { ModeratedPost } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Button, Cluster, ConfirmDialog, Text } from '@foothold/ui';
import { useState } from 'react';
import { useChange } from '../shared/use-change';

interface Action {
  label: string;
  run: () => Promise<unknown>;
  /** Asked first. */
  question?: { title: string; description: string };
}

function actionsFor({ id, threadId, isRemoved, author, reports }: ModeratedPost): Action[] {
  const post = { params: { id } };
  const learner = { params: { userId: author.userId } };

  const keep = { label: 'Keep', run: () => api('POST /api/course/admin/posts/:id/keep', post) };
  const restore = {
    label: 'Restore',
    run: () => api('POST /api/course/admin/posts/:id/restore', post),
  };
  const remove = {
    label: 'Remove',
    run: () => api('POST /api/course/admin/posts/:id/remove', post),
    question: {
      title: id === threadId ? 'Remove this topic, with its replies?' : 'Remove this reply?',
      description: 'Learners will no longer see it. You can restore it later.',
    },
  };
  const unblock = {
    label: 'Unblock author',
    run: () => api('DELETE /api/course/admin/learners/:userId/posting-block', learner),
  };
  const block = {
    label: 'Block author',
    run: () => api('PUT /api/course/admin/learners/:userId/posting-block', learner),
    question: {
      title: `Stop ${author.name} from posting?`,
      description: 'They keep the course and can still read. Their earlier posts stay up.',
    },
  };

  return [
    ...(reports.length > 0 ? [keep] : []),
    isRemoved ? restore : remove,
    ...(author.isInstructor ? [] : [author.isBlocked ? unblock : block]),
  ];
}

export function PostActions({ post }: { post: ModeratedPost }) {
  const [asked, ask] = useState<Action>();
  const { mutate, variables, isPending, error } = useChange(
    ({ run }: Action) => run(),
    () => ask(undefined),
  );

  return (
    <Cluster gap={2} justify="end">
      {actionsFor(post).map((action) => (
        <Button
          key={action.label}
          variant="secondary"
          size="sm"
          pending={isPending && variables.label === action.label}
          onClick={() => (action.question ? ask(action) : mutate(action))}
        >
          {action.label}
        </Button>
      ))}
      {error && !asked && (
        <Text role="alert" size="sm" tone="danger">
          {messageOf(error)}
        </Text>
      )}
      {asked?.question && (
        <ConfirmDialog
          open
          {...asked.question}
          confirmLabel={asked.label}
          tone="danger"
          pending={isPending}
          error={error && messageOf(error)}
          onConfirm={() => mutate(asked)}
          onClose={() => ask(undefined)}
        />
      )}
    </Cluster>
  );
}
