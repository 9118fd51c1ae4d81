import { messageOf } from '@foothold/api-client';
import { api } from '@foothold/session';
import { Alert, Button, Stack } from '@foothold/ui';
import { useMutation } from '@tanstack/react-query';

export function TestMail() {
  const send = useMutation({
    mutationFn: () => api('POST /api/auth/admin/test-mail', { timeoutMs: 50_000 }),
  });

  return (
    <Stack gap={2} align="start">
      <Button variant="secondary" size="sm" pending={send.isPending} onClick={() => send.mutate()}>
        Send me a test mail
      </Button>
      {send.data && (
        <Alert tone="success">Sent to {send.data.to}. See that it arrives, and not as spam.</Alert>
      )}
      {send.error && <Alert tone="danger">{messageOf(send.error)}</Alert>}
    </Stack>
  );
}
