import { messageOf } from '@foothold/api-client';
import { Alert, Button, Stack, Text } from '@foothold/ui';
import { useStartAttempt } from './use-start-attempt';

export function PracticeStep() {
  const start = useStartAttempt();

  return (
    <Stack gap={3} align="start">
      <Text tone="muted">Another attempt does not change your certificate.</Text>
      {start.error && <Alert tone="danger">{messageOf(start.error)}</Alert>}
      <Button variant="secondary" pending={start.isPending} onClick={() => start.mutate()}>
        Take It Again for Practice
      </Button>
    </Stack>
  );
}
