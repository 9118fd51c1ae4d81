import { Stack } from '@foothold/ui';
import type { ReactNode, SyntheticEvent } from 'react';

interface FormProps {
  onSubmit: (event: SyntheticEvent) => Promise<void>;
  children: ReactNode;
}

/** A column of fields that shows its own messages in place of the browser's bubbles. */
export function Form({ onSubmit, children }: FormProps) {
  return (
    <form noValidate onSubmit={(event) => void onSubmit(event)}>
      <Stack>{children}</Stack>
    </form>
  );
}
