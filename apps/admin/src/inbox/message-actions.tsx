import { messageOf } from '@foothold/api-client';
import type { Conversation } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Button, ButtonLink, Cluster } from '@foothold/ui';
import { DeleteAndLeave } from '../shared/delete-and-leave';
import { useChange } from '../shared/use-change';

const closing = { label: 'Close', status: 'closed' } as const;
const reopening = { label: 'Reopen', status: 'open' } as const;

export function MessageActions({ id, email, status }: Conversation) {
  const params = { id };
  const change = useChange((status: Conversation['status']) =>
    api('PUT /api/auth/admin/messages/:id/status', { params, body: { status } }),
  );
  const steps = [closing, reopening].filter((step) => step.status !== status);

  return (
    <>
      {change.error && <Alert tone="danger">{messageOf(change.error)}</Alert>}
      <Cluster gap={2}>
        {steps.map((step) => (
          <Button
            key={step.status}
            variant="secondary"
            size="sm"
            pending={change.isPending && change.variables === step.status}
            onClick={() => change.mutate(step.status)}
          >
            {step.label}
          </Button>
        ))}
        <ButtonLink
          to={`/admin/learners?search=${encodeURIComponent(email)}`}
          variant="secondary"
          size="sm"
        >
          Find among learners
        </ButtonLink>
        <DeleteAndLeave
          size="sm"
          question="Delete this message?"
          effect="The message and your replies to it are deleted for good."
          remove={() => api('DELETE /api/auth/admin/messages/:id', { params })}
          thenTo="/admin/inbox"
        />
      </Cluster>
    </>
  );
}
