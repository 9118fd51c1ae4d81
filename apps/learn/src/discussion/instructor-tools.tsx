import { messageOf } from '@foothold/api-client';
import type { ThreadView } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Button, ButtonLink, Cluster } from '@foothold/ui';
import { useDiscussionChange } from './use-discussion-change';

const tool = { variant: 'secondary', size: 'sm' } as const;

export function InstructorTools({ thread: { id, isPinned, isClosed } }: { thread: ThreadView }) {
  const { mutate, isPending, error } = useDiscussionChange(
    (body: { isPinned: boolean } | { isClosed: boolean }) =>
      api('PATCH /api/course/admin/threads/:id', { params: { id }, body }),
  );

  return (
    <>
      <Cluster gap={2}>
        <Button {...tool} pending={isPending} onClick={() => mutate({ isPinned: !isPinned })}>
          {isPinned ? 'Unpin' : 'Pin'}
        </Button>
        <Button {...tool} pending={isPending} onClick={() => mutate({ isClosed: !isClosed })}>
          {isClosed ? 'Reopen' : 'Close topic'}
        </Button>
        <ButtonLink {...tool} to={`/admin/community?show=all&search=${id}`}>
          Moderate
        </ButtonLink>
      </Cluster>
      {error && <Alert tone="danger">{messageOf(error)}</Alert>}
    </>
  );
}
