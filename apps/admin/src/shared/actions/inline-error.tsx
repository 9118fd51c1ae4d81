import { messageOf } from '@foothold/api-client';
import { Text } from '@foothold/ui';

/** Why a button in a row of buttons did not work. */
export function InlineError({ error }: { error: Error | null }) {
  if (!error) return null;
  return (
    <Text role="alert" size="sm" tone="danger">
      {messageOf(error)}
    </Text>
  );
}
